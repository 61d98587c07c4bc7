import Foundation
import TestSupport

/// A file under Sources.
struct SourceFile {
    static let all: [SourceFile] = {
        let root = Checkout.root + "/Sources/"
        return try! FileManager.default.subpathsOfDirectory(atPath: root)
            .filter { path in [".swift", ".h", ".c"].contains { path.hasSuffix($0) } }
            .map {
                SourceFile(path: $0, text: try String(contentsOfFile: root + $0, encoding: .utf8))
            }
    }()

    let path: String
    let module: String
    /// With no indentation.
    let lines: [String]

    init(path: String, text: String) {
        self.path = path
        module = String(path.split(separator: "/")[1])
        lines = text.components(separatedBy: "\n").map { String($0.drop { $0 == " " }) }
    }

    var imports: Set<String> {
        let modifiers = ["public", "package", "internal", "fileprivate", "private"]
        return Set(
            lines.compactMap { line in
                let words = line.prefix { $0 != "/" }.split(separator: " ")
                    .drop { $0.hasPrefix("@") || modifiers.contains(String($0)) }
                return words.first == "import"
                    ? words.last.map { String($0.prefix { $0 != "." }) } : nil
            })
    }

    var includesGtkHeader: Bool {
        lines.contains { $0.hasPrefix("#include") && $0.lowercased().contains("gtk/") }
    }

    /// The numbers, from 1, of the lines that have `text` and are no comments.
    func linesOfCode(with text: String) -> [Int] {
        lines.indices.filter { !lines[$0].hasPrefix("//") && lines[$0].contains(text) }
            .map { $0 + 1 }
    }

    /// A reason is a comment right above the declaration that speaks of why sharing it is safe.
    var uncheckedSendables: [(line: Int, hasReason: Bool)] {
        linesOfCode(with: "@unchecked Sendable").map { line in
            let above = lines[..<(line - 1)].reversed().drop { $0.hasPrefix("@") }
            let comment = above.prefix { $0.hasPrefix("//") }.reversed().joined().lowercased()
            return (
                line,
                ["sendable", "thread", "lock", "never change"].contains(where: comment.contains)
            )
        }
    }
}
