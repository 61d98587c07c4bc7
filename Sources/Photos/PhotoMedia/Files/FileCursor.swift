/// Reads through a file in small steps, with few calls to the system.
package final class FileCursor {
    private static let bufferSize: Int = 1 << 14

    package let file: OpenFile
    package var position: Int = 0
    private var buffer: [UInt8] = []
    private var bufferStart: Int = 0

    package init(_ file: OpenFile) { self.file = file }

    /// The next `count` bytes, or nil if there are not as many.
    package func read(_ count: Int) -> ArraySlice<UInt8>? {
        guard position >= 0, count >= 0, count <= file.stamp.size - position else { return nil }
        if position < bufferStart || position + count > bufferStart + buffer.count {
            buffer = file.read(at: position, count: max(count, Self.bufferSize))
            bufferStart = position
            guard buffer.count >= count else { return nil }
        }
        let start: Int = position - bufferStart
        position += count
        return buffer[start..<start + count]
    }

    func readByte() -> UInt8? { read(1)?.first }
}
