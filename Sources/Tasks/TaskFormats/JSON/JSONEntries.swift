/// Finds the objects in a JSON file's arrays without decoding them, so that each can be decoded
/// alone and a bad one named by its line.
///
/// It looks at the array that is the whole file, or at the arrays in the object that is.
struct JSONEntries: Sequence, IteratorProtocol {
    struct Entry {
        /// The key of the array that holds it; empty if that array is the whole file.
        let array: String
        let line: Int
        let bytes: ArraySlice<UInt8>
    }

    private let bytes: [UInt8]
    private var offset: Int = 0
    private(set) var line: Int = 1
    private var depth: Int = 0
    private var array: (key: String, depth: Int)?
    private var lastString: Range<Int> = 0..<0

    /// The text of the file's `version` member, once that has been passed.
    private(set) var version: Int?

    /// Every bracket that was opened has been closed.
    var isBalanced: Bool { depth == 0 }

    init(_ text: SourceText) { bytes = text.bytes }

    mutating func next() -> Entry? {
        var start: (offset: Int, line: Int)?
        while offset < bytes.count {
            let byte: UInt8 = bytes[offset]
            offset += 1
            switch byte {
            case .newline: line += 1
            case .quote: skipString()
            case UInt8(ascii: ":") where depth == 1 && lastKey == "version":
                version = Int(
                    String(
                        fileBytes: bytes[offset...].drop(while: \.isBlank).prefix(while: \.isDigit))
                )
            case UInt8(ascii: "["), UInt8(ascii: "{"):
                if let array {
                    if depth == array.depth { start = (offset - 1, line) }
                } else if byte == UInt8(ascii: "["), depth < 2 {
                    array = (depth == 0 ? "" : lastKey, depth + 1)
                }
                depth += 1
            case UInt8(ascii: "]"), UInt8(ascii: "}"):
                depth -= 1
                if let start, depth == array?.depth { return entry(from: start) }
                if depth < array?.depth ?? 0 { array = nil }
            default: break
            }
        }
        return start.map(entry)
    }

    private var lastKey: String {
        lastString.count < 20 ? String(fileBytes: bytes[lastString]) : "?"
    }

    private func entry(from start: (offset: Int, line: Int)) -> Entry {
        Entry(array: array?.key ?? "", line: start.line, bytes: bytes[start.offset..<offset])
    }

    /// A string can't span lines, so one with no closing quote spoils only its own.
    private mutating func skipString() {
        let start: Int = offset
        var isEscaped: Bool = false
        while offset < bytes.count, bytes[offset] != .newline {
            let byte: UInt8 = bytes[offset]
            offset += 1
            if byte == .quote, !isEscaped {
                lastString = start..<offset - 1
                return
            }
            isEscaped = byte == .backslash && !isEscaped
        }
        // The brace that ended the line was taken for text.
        let tail: Int? = bytes[start..<offset].lastIndex { !$0.isBlank && $0 != UInt8(ascii: ",") }
        if let tail, bytes[tail] == UInt8(ascii: "}") { offset = tail }
    }
}
