import PhotoMedia

/// A box of the ISO base media format, of which HEIF and Canon's CR3 are made.
struct Box {
    let file: OpenFile
    let type: String
    /// Where its header starts.
    let start: Int
    /// As far as the file goes.
    let content: Range<Int>
    /// Whether it says that it goes further.
    private(set) var isCut: Bool = false

    /// The whole file, as a box around its top ones.
    init(_ file: OpenFile) {
        self.init(file: file, type: "", start: 0, content: 0..<file.stamp.size)
    }

    private init(file: OpenFile, type: String, start: Int, content: Range<Int>) {
        self.file = file
        self.type = type
        self.start = start
        self.content = content
    }

    /// Of a box that is too large to be a description, its start.
    var bytes: [UInt8] {
        file.read(at: content.lowerBound, count: min(content.count, PictureHeader.partSizeLimit))
    }

    /// The boxes inside it, which some kinds of box put after a few bytes of their own.
    func children(after skipped: Int = 0) -> [Box] {
        var found: [Box] = []
        var offset: Int = content.lowerBound + skipped
        while offset + 8 <= content.upperBound, found.count < PictureHeader.partLimit {
            let head: [UInt8] = file.read(at: offset, count: 16)
            let stated: Int = head.number(at: 0, size: 4)
            // A length of 1 is followed by a long one, and 0 means all the rest.
            let length: Int =
                stated == 1
                ? head.number(at: 8, size: 8) : stated == 0 ? content.upperBound - offset : stated
            let (first, end): (Int, Int) = (
                offset + (stated == 1 ? 16 : 8), min(content.upperBound, offset + length)
            )
            guard head.count >= 8, first <= end else { break }
            found.append(
                Box(
                    file: file, type: String(decoding: head[4..<8], as: UTF8.self), start: offset,
                    content: first..<end))
            found[found.count - 1].isCut = offset + length > end
            offset = end
        }
        return found
    }

    func child(_ type: String, after skipped: Int = 0) -> Box? {
        children(after: skipped).first { $0.type == type }
    }
}
