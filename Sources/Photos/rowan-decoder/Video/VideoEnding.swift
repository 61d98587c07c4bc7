import PhotoMedia

/// Finds out whether a video's file is shorter than its container says. FFmpeg plays what there is,
/// and reports nothing.
enum VideoEnding {
    static func isCutShort(_ file: OpenFile) -> Bool {
        let start: [UInt8] = file.read(at: 0, count: 128)
        if start.has("RIFF") { return start.little(at: 4, size: 4) + 8 > file.stamp.size }
        if start.has("ftyp", at: 4) {
            return Box(file).children().contains { ["mdat", "moov"].contains($0.type) && $0.isCut }
        }
        guard let mark: Range<Int> = start.firstRange(of: [0x18, 0x53, 0x80, 0x67]),
            mark.upperBound < start.count
        else { return false }
        // A Matroska segment's length starts with as many zeros as it has more bytes. All ones
        // means that it was not known.
        let size: Int = min(start[mark.upperBound].leadingZeroBitCount + 1, 8)
        let mask: Int = 1 << (7 * size) - 1
        let length: Int = start.number(at: mark.upperBound, size: size) & mask
        return length != mask && mark.upperBound + size + length > file.stamp.size
    }
}
