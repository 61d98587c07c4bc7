import Foundation
import TestSupport

/// A file under Sources.
struct SourceFile {
    let path: String
    let module: String
    /// With no indentation.
    let lines: [String]
    let imports: Set<String>

    init(_ path: String) throws {
        self.path = path
        module = String(path.split(separator: "/")[1])
        lines = try String(contentsOfFile: Checkout.root + "/Sources/" + path, encoding: .utf8)
            .components(separatedBy: "\n").map { String($0.drop { $0 == " " }) }
        let modifiers = ["public", "package", "internal", "private"]
        imports = Set(
            lines.compactMap { line in
                let words = line.prefix { $0 != "/" }.split(separator: " ")
                    .drop { $0.hasPrefix("@") || modifiers.contains(String($0)) }
                return words.first == "import"
                    ? words.last.map { String($0.prefix { $0 != "." }) } : nil
            })
    }

    static func all() throws -> [SourceFile] {
        try FileManager.default.subpathsOfDirectory(atPath: Checkout.root + "/Sources/")
            .filter { path in [".swift", ".h", ".c"].contains { path.hasSuffix($0) } }
            .map(SourceFile.init)
    }
}
