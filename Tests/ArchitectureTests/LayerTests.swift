import Foundation
import TestSupport
import Testing

/// The checkout keeps to the design.
@Suite struct LayerTests {
    func entries(in folder: String) throws -> Set<String> {
        Set(try FileManager.default.contentsOfDirectory(atPath: Checkout.root + "/" + folder))
    }

    @Test func sourcesHasTheSixFoldersWithTheirModules() throws {
        let six: Set = ["Programs", "Photos", "Tasks", "Library", "Shared", "System"]
        #expect(try entries(in: "Sources") == six)
        for folder in six {
            // Assets is made from Resources.
            let modules = Set(try #require(Design.rows[folder]).joined()).subtracting(["Assets"])
            #expect(try entries(in: "Sources/" + folder) == modules)
        }
    }

    @Test func testsMirrorSources() throws {
        // System holds no code to test.
        let mirrored = Set(Design.rows.keys).subtracting(["System"])
        let others: Set = ["Support", "Benchmarks", "ArchitectureTests"]
        #expect(try entries(in: "Tests") == mirrored.union(others))
        for folder in mirrored {
            for name in try entries(in: "Tests/" + folder) where name.hasSuffix("Tests") {
                let home = Design.folder(of: String(name.dropLast("Tests".count)))
                #expect(home == nil || home == folder, "Tests/\(folder)/\(name)")
            }
        }
    }

    @Test func importsKeepToTheDesign() {
        #expect(
            SourceFile.all.contains { $0.module == "GtkWidgets" && $0.imports.contains("CGtk") })
        for file in SourceFile.all { #expect(Design.faults(in: file) == [:], "\(file.path)") }
    }

    @Test func dependenciesKeepToTheDesign() throws {
        let manifest = try Manifest.read()
        let modules = manifest.targets.filter { !$0.isForTests }
        #expect(Set(modules.map(\.name)) == Set(Design.rows.values.joined().joined()))
        #expect(modules.contains { $0.dependencyNames.contains("TaskCore") })
        #expect(manifest.faults == [])
    }
}
