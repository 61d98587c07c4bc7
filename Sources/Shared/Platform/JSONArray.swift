import FoundationEssentials

/// A JSON array as Rowan writes them all: a line for each element, with its keys in order.
package struct JSONArray {
    private let encoder = JSONEncoder()
    private let indent: String
    private var lines: String = ""

    /// `indent` is that of the line on which the array starts.
    package init(indent: String = "") {
        self.indent = indent
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    }

    package mutating func append(_ element: some Encodable) throws {
        lines += lines.isEmpty ? "\n  " : ",\n  "
        lines += indent
        lines += try encoder.encode(element).withUnsafeBytes { String(decoding: $0, as: UTF8.self) }
    }

    package var text: String { lines.isEmpty ? "[]" : "[\(lines)\n\(indent)]" }
}
