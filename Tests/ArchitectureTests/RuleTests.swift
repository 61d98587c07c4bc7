import Foundation
import Testing

/// The rules can fail: each is given made-up files that break it.
@Suite struct RuleTests {
    static let wrongImports: [(String, String, Design.Fault)] = [
        ("Photos/PhotoCore", "import TaskCore", .folderOutOfReach),
        ("Tasks/TaskList", "@_exported import PhotoMedia", .folderOutOfReach),
        ("Library/GtkWidgets", "package import Platform", .folderOutOfReach),
        ("Shared/WindowKit", "import struct TaskCore.Day", .folderOutOfReach),
        ("Photos/PhotoMedia", "import PhotoCore // a remark", .notRightwards),
        ("Photos/PhotoCore", "import PhotoSamples", .notRightwards),
        ("Tasks/TaskCore", "    import TaskFormats", .notRightwards),
        ("Shared/Platform", "import Database", .notRightwards),
        ("Library/GtkWidgets", "import GtkCollection", .notRightwards),
        ("Tasks/TaskCore", "import CGtk", .gtkInHeadlessModule),
        ("Photos/PhotoCore", "import WindowKit", .gtkInHeadlessModule),
        ("Library/GLibSupport", "import CGtk", .gtkInHeadlessModule),
        ("System/CGLib", "#include <gtk/gtk.h>", .notRightwards),
        ("Library/GtkCollection", "import CSQLite", .libraryNeedsMoreThanGtk),
        ("Library/DataSources", "import CGLib", .engineIsNotSelfContained),
        ("Programs/Gallery", "import WindowKit", .galleryUsesMoreThanTheLibrary),
        ("Tasks/TaskCore", "import Foundation", .unknownModule),
        ("Tasks/TaskNews", "import Glibc", .unknownModule),
    ]

    @Test(arguments: wrongImports)
    func aWrongImportIsFound(folder: String, line: String, fault: Design.Fault) {
        let file = SourceFile(path: folder + "/File.swift", text: "// import CGtk\n\(line)\n")
        #expect(Array(Design.faults(in: file).values) == [fault])
    }

    @Test func aWrongDependencyIsFound() throws {
        func target(_ path: String, _ dependencies: [String]) -> [String: Any] {
            [
                "name": String(path.split(separator: "/").last!), "path": path,
                "dependencies": dependencies.map { ["byName": [$0, NSNull()] as [Any]] },
            ]
        }
        let json = try JSONSerialization.data(withJSONObject: [
            "targets": [
                target("Sources/Photos/PhotoCore", ["PhotoMedia", "TaskCore"]),
                target("Sources/Tasks/TaskCore", ["Platform", "GtkWidgets"]),
                target("Tests/Tasks/TaskCoreTests", ["TaskFormats", "TestSupport", "PhotoMedia"]),
                target("Tests/Support/TestSupport", []),
            ]
        ])
        #expect(
            try JSONDecoder().decode(Manifest.self, from: json).faults == [
                "PhotoCore > TaskCore", "TaskCore > GtkWidgets", "TaskCoreTests > PhotoMedia",
            ])
    }

    @Test func anUncheckedSendableNeedsItsReasonRightAbove() {
        let file = SourceFile(
            path: "Shared/Platform/File.swift",
            text: """
                /// Pixels. Any thread may read them,
                /// as nothing writes.
                @usableFromInline
                final class Good: @unchecked Sendable {}

                /// Pixels.
                final class Vague: @unchecked Sendable {}
                // A lock guards this one.

                extension Bare: @unchecked Sendable {}
                // Nothing here is @unchecked Sendable.
                """)
        #expect(file.uncheckedSendables.map(\.line) == [4, 7, 10])
        #expect(file.uncheckedSendables.map(\.hasReason) == [true, false, false])
    }
}
