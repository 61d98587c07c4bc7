import CGdkPixbuf
import PhotoMedia
import Platform
import TestSupport

package let red: UInt32 = 0xFF0000
package let green: UInt32 = 0x00FF00
package let blue: UInt32 = 0x0000FF
package let white: UInt32 = 0xFFFFFF

/// A picture of four coloured quarters: top left, top right, bottom left, bottom right.
package func quarters(_ colours: [UInt32], _ width: Int = 300, _ height: Int = 200) -> Pixbuf {
    let (w, h) = (Int32(width), Int32(height))
    let picture = Pixbuf(taking: gdk_pixbuf_new(GDK_COLORSPACE_RGB, 0, 8, w, h))!
    for (index, colour) in colours.enumerated() {
        let (x, y) = (Int32(index % 2) * w / 2, Int32(index / 2) * h / 2)
        let part = Pixbuf(taking: gdk_pixbuf_new_subpixbuf(picture.pointer, x, y, w / 2, h / 2))!
        gdk_pixbuf_fill(part.pointer, colour << 8 | 255)
    }
    return picture
}

package func plain(
    _ colour: UInt32, _ width: Int = 300, _ height: Int = 200, as type: String = "jpeg"
)
    -> [UInt8]
{
    quarters([colour, colour, colour, colour], width, height).encoded(as: type, options: [:])!
}

package func fixture(_ name: String) -> BytePath {
    BytePath(Checkout.root + "/Tests/Photos/PhotoMediaTests/Fixtures/" + name)
}

package func bigEndian(_ value: Int, _ size: Int) -> [UInt8] {
    (0..<size).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
}

/// An EXIF block with an orientation, a date, a camera and perhaps a thumbnail.
package func exifBlock(
    orientation: Int = 1, taken: String = "2020:02:03 04:05:06", thumbnail: [UInt8] = []
)
    -> [UInt8]
{
    func directory(_ entries: [[Int]], next: Int = 0) -> [UInt8] {
        bigEndian(entries.count, 2) + entries.flatMap { zip($0, [2, 2, 4, 4]).flatMap(bigEndian) }
            + bigEndian(next, 4)
    }
    let parts: [[UInt8]] = [
        Array("MM\0*\0\0\0\u{8}".utf8),
        directory(
            [[0x110, 2, 8, 88], [0x112, 3, 1, orientation << 16], [0x8769, 4, 1, 50]],
            next: thumbnail.isEmpty ? 0 : 96),
        directory([[0x9003, 2, 20, 68]]), Array("\(taken)\0Pinhole\0".utf8),
        directory([[0x201, 4, 1, 126], [0x202, 4, 1, thumbnail.count]]), thumbnail,
    ]
    return parts.flatMap { $0 }
}

extension [UInt8] {
    /// This JPEG with an EXIF block.
    package func with(_ exif: [UInt8]) -> [UInt8] {
        let parts: [[UInt8]] = [
            [0xFF, 0xD8, 0xFF, 0xE1], bigEndian(exif.count + 8, 2), [UInt8]("Exif\0\0".utf8), exif,
        ]
        return parts.flatMap { $0 } + dropFirst(2)
    }
}

extension Bitmap {
    /// The colour in each quarter, with every channel rounded to off or on.
    package var quarters: [UInt32] {
        [(1, 1), (7, 1), (1, 7), (7, 7)].map { x, y in
            (pixel(x: size.width * x / 8, y: size.height * y / 8) >> 7 & 0x010101) * 255
        }
    }
}

extension Thumbnail {
    package var colour: UInt32? { bitmap?.quarters[3] }
}
