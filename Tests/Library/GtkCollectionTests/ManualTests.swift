import Foundation
import TestSupport
import Testing

struct ManualTests {
    @Test func theExamplesCompile() throws {
        let folder = Checkout.root + "/docs/library"
        let pages = try FileManager.default.contentsOfDirectory(atPath: folder).sorted()
        let manual = try ([folder + ".md"] + pages.map { "\(folder)/\($0)" })
            .map { try String(contentsOfFile: $0, encoding: .utf8) }.joined()
        let examples = manual.components(separatedBy: "```swift\n").dropFirst()
            .map { $0.components(separatedBy: "```")[0] }
        let home = try ScratchHome()
        try examples.joined().write(toFile: home["main.swift"], atomically: false, encoding: .utf8)
        let includes = try home.run("pkg-config", ["--cflags-only-I", "gtk+-3.0"]).output
            .split(whereSeparator: \.isWhitespace).flatMap { ["-Xcc", String($0)] }
        let maps =
            ["CGLib", "CGdkPixbuf", "CCairo", "CGtk"].map {
                "\(Checkout.root)/Sources/System/\($0)"
            }
            + [Checkout.program("CGtkCollection.build")]
        let outcome = try home.run(
            "swiftc",
            [
                "-typecheck", "-swift-version", "6", "-warnings-as-errors", "main.swift", "-I",
                Checkout.program("Modules"),
            ]
                + includes + maps.flatMap { ["-Xcc", "-fmodule-map-file=\($0)/module.modulemap"] })
        #expect(examples.count >= 15 && outcome.status == 0, "\(outcome.errors)")
    }
}
