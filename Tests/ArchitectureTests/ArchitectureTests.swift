import Foundation
import TestSupport
import Testing

@Suite struct ArchitectureTests {
    /// From the top down. A module may import only from later layers.
    static let layers: [Set<String>] = [
        ["rowan", "rowan-bench", "Gallery"], ["PhotoList", "TaskList"], ["WindowKit"],
        ["PhotoCore"], ["TaskFormats"], ["TaskCore"], ["Database", "Assets"], ["Platform"],
        ["GtkCollection"], ["GtkWidgets"], ["DataSources", "GLibSupport"], ["CGtkCollection"],
        [
            "CGtk", "CGLib", "CGdkPixbuf", "CCairo", "CSQLite", "CExif", "CHeif", "CLcms", "CICal",
            "CCmark",
        ],
    ]
    static let headless = [
        "PhotoCore", "TaskFormats", "TaskCore", "Database", "Platform", "DataSources",
    ]
    static let gtk: Set = ["CGtk", "CGtkCollection", "GtkWidgets", "GtkCollection"]
    static let library: Set = ["DataSources", "GLibSupport", "GtkWidgets", "GtkCollection"]
    static let toolchain: Set = ["FoundationEssentials", "Glibc", "Dispatch", "Synchronization"]

    static let files = try! SourceFile.all()

    static func layer(of module: String) -> Int? { layers.firstIndex { $0.contains(module) } }

    @Test func importsPointDown() throws {
        #expect(Self.files.contains { $0.module == "GtkWidgets" && $0.imports.contains("CGtk") })
        for file in Self.files {
            let own = try #require(Self.layer(of: file.module), "\(file.module) has no layer")
            for imported in file.imports.subtracting(Self.toolchain) {
                #expect((Self.layer(of: imported) ?? -1) > own, "\(file.path) imports \(imported)")
            }
        }
    }

    @Test(arguments: headless) func headlessModulesImportNoGtk(module: String) {
        let files = Self.files.filter { $0.module == module }
        #expect(!files.isEmpty)
        for file in files { #expect(file.imports.isDisjoint(with: Self.gtk), "\(file.path)") }
    }

    @Test func onlyGtkModulesIncludeItsHeaders() {
        let including = Self.files.filter { file in
            file.lines.contains { $0.hasPrefix("#include") && $0.lowercased().contains("gtk/") }
        }
        #expect(Set(including.map(\.module)).subtracting(["CGtkCollection"]) == ["CGtk"])
    }

    @Test func theLibraryNeedsOnlyGtk() {
        let allowed = Self.library.union(Self.gtk).union(Self.toolchain)
            .union(["CGLib", "CGdkPixbuf", "CCairo"])
        for file in Self.files where Self.library.contains(file.module) || file.module == "Gallery"
        {
            #expect(file.imports.subtracting(allowed) == [], "\(file.path)")
        }
    }

    @Test func onlyTheLibraryIsPublicAndAllOfThatIsDocumented() {
        for file in Self.files {
            for (index, line) in file.lines.enumerated()
            where line.hasPrefix("public ") || line.hasPrefix("open ") {
                #expect(Self.library.contains(file.module), "\(file.path):\(index + 1) is public")
                let above = file.lines[..<index].last { !$0.hasPrefix("@") } ?? ""
                #expect(above.hasPrefix("///"), "\(file.path):\(index + 1) has no doc comment")
            }
        }
    }

    /// xgettext would miss the string, or gettext never find it.
    @Test func translatedStringsArePlainLiterals() throws {
        let fault = try NSRegularExpression(
            pattern: #"(?<!func )\btrn?\(\s*+(?!"([^"\\]|\\["n\\])+"\s*[,)]).*"#)
        for file in Self.files {
            let text = file.lines.filter { !$0.hasPrefix("//") }.joined(separator: "\n") as NSString
            for match in fault.matches(in: text as String, range: NSRange(0..<text.length)) {
                Issue.record("\(file.path): \(text.substring(with: match.range))")
            }
        }
    }
}
