import CSocket
import FoundationEssentials
import Glibc

/// One end of the socket between Rowan and a helper program. A message is its length and its JSON.
/// An open file may come with it, and a picture's rows may follow it.
final class Channel {
    /// The other end has gone, or has sent what is no message.
    struct Broken: Error {}

    private struct Envelope<Message: Codable>: Codable {
        let message: Message
        var size: PixelSize?
        var hasAlpha: Bool = false
    }

    private static let lengthLimit: Int = 1 << 25

    private let socket: Int32
    private var enclosed: Int32 = -1

    init(socket: Int32) { self.socket = socket }

    deinit { close(socket) }

    func send(_ message: some Codable, file: OpenFile? = nil, pixels: Pixbuf? = nil) throws {
        let text: Data = try JSONEncoder().encode(
            Envelope(message: message, size: pixels?.size, hasAlpha: pixels?.channels == 4))
        try ([UInt8](number: text.count, size: 4) + text).withUnsafeBytes {
            try write($0, file: file?.descriptor ?? -1)
        }
        guard let pixels else { return }
        // The other end expects rows as a new pixbuf has them.
        let isPlain: Bool = pixels.stride == (pixels.size.width * Int(pixels.channels) + 3) / 4 * 4
        let plain: Pixbuf? =
            isPlain
            ? pixels
            : Pixbuf(
                copying: pixels.row(0), size: pixels.size, stride: pixels.stride,
                hasAlpha: pixels.channels == 4)
        guard let plain else { throw Broken() }
        try withExtendedLifetime(plain) { try write(UnsafeRawBufferPointer(plain.bytes), file: -1) }
    }

    /// While nothing comes, `checkPatience` is called ten times a second, and throws to give up.
    func receive<Message: Codable>(_ type: Message.Type, checkPatience: (() throws -> Void)? = nil)
        throws -> (message: Message, pixels: Pixbuf?)
    {
        var start = [UInt8](repeating: 0, count: 4)
        try start.withUnsafeMutableBytes { try read(into: $0, checkPatience) }
        guard start.number(at: 0, size: 4) <= Self.lengthLimit else { throw Broken() }
        var text = Data(count: start.number(at: 0, size: 4))
        try text.withUnsafeMutableBytes { try read(into: $0, checkPatience) }
        let envelope = try JSONDecoder().decode(Envelope<Message>.self, from: text)
        guard let size: PixelSize = envelope.size else { return (envelope.message, nil) }
        guard size.shortSide > 0 else { throw Broken() }
        guard let pixels = Pixbuf(size: size, hasAlpha: envelope.hasAlpha) else {
            throw PictureProblem.outOfMemory
        }
        try read(into: pixels.bytes, checkPatience)
        return (envelope.message, pixels)
    }

    /// The descriptor that came with the last message, which the caller then owns.
    func takeFile() -> Int32? {
        defer { enclosed = -1 }
        return enclosed < 0 ? nil : enclosed
    }

    private func write(_ bytes: UnsafeRawBufferPointer, file: Int32) throws {
        var done: Int = 0
        while done < bytes.count {
            let sent: Int = rowan_send(
                socket, bytes.baseAddress! + done, bytes.count - done, done == 0 ? file : -1)
            guard sent > 0 || errno == EINTR else { throw Broken() }
            done += max(sent, 0)
        }
    }

    private func read(
        into bytes: UnsafeMutableRawBufferPointer, _ checkPatience: (() throws -> Void)?
    ) throws {
        var done: Int = 0
        while done < bytes.count {
            var wait = pollfd(fd: socket, events: Int16(POLLIN), revents: 0)
            while let checkPatience, poll(&wait, 1, 100) <= 0 { try checkPatience() }
            let got: Int = rowan_receive(
                socket, bytes.baseAddress! + done, bytes.count - done, &enclosed)
            guard got > 0 || (got < 0 && errno == EINTR) else { throw Broken() }
            done += max(got, 0)
        }
    }
}
