import CGtk
import GtkWidgets
import TestSupport
import Testing
import WindowTestSupport

@MainActor @Suite(.serialized)
struct PictureTests {
    static let red = Screenshot.Color(red: 255, green: 0, blue: 0)
    static let blue = Screenshot.Color(red: 0, green: 0, blue: 255)

    let folder: ScratchFolder

    init() throws {
        TestDisplay.start()
        folder = try ScratchFolder()
    }

    /// A picture twice as high as it is wide.
    func write(_ name: String, rgba: UInt32) -> String {
        let pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, 0, 8, 500, 1000)
        defer { g_object_unref(UnsafeMutableRawPointer(pixbuf)) }
        gdk_pixbuf_fill(pixbuf, rgba)
        gdk_pixbuf_savev(pixbuf, folder[name], "png", nil, nil, nil)
        return folder[name]
    }

    @Test func aFileIsContainedOrCoversAndTheLastOneWins() async throws {
        let picture = Picture(path: write("red.png", rgba: 0xff00_00ff))
        let window = try await TestDisplay.show(picture)
        defer { window.destroy() }
        try await wait { Screenshot(of: picture)[205, 5] == Self.red }
        #expect(Screenshot(of: picture)[195, 5] != Self.red)
        picture.fit = .cover
        try await wait { Screenshot(of: picture)[0, 0] == Self.red }
        _ = write("red.png", rgba: 0x0000_ffff)
        picture.reload()
        try await wait { Screenshot(of: picture)[0, 0] == Self.blue }
        picture.path = write("green.png", rgba: 0x00ff_00ff)
        try await window.nextFrame()
        picture.show(pixels: [0, 0, 255, 255], width: 1, height: 1)
        try await settle(milliseconds: 300)
        #expect(Screenshot(of: picture).colors == [Self.blue] && picture.path == nil)
    }

    @Test func whatIsNoPictureIsReported() async throws {
        let picture = Picture(path: folder["missing.png"])
        var errors: [String] = []
        picture.errorHandler = { errors.append($0) }
        let window = try await TestDisplay.show(picture)
        defer { window.destroy() }
        try await wait { errors.count == 1 }
        picture.show(pixels: [1, 2, 3], width: 1, height: .max)
        #expect(errors[0].contains("missing.png") && errors[1].hasPrefix("3 bytes are no picture"))
    }
}
