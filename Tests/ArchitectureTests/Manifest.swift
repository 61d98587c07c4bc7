import Foundation
import TestSupport
import Testing

/// Package.swift, as SwiftPM reads it.
struct Manifest: Decodable {
    struct Target: Decodable {
        /// SwiftPM writes `{"byName": [name, condition]}`, or "target" or "product" as the key.
        private let dependencies: [[String: [String?]]]
        let name: String
        let path: String?

        var dependencyNames: [String] { dependencies.flatMap(\.values).map { $0[0]! } }
        var isForTests: Bool { path?.hasPrefix("Tests/") ?? true }
        /// The folder under Sources or Tests.
        var folder: String? { path?.split(separator: "/").dropFirst().first.map(String.init) }
    }

    let targets: [Target]

    static func read() throws -> Manifest {
        // The checkout's own build folder is locked while its tests run.
        let scratch = try ScratchFolder()
        let outcome = try RunningProgram(
            "swift", ["package", "--scratch-path", scratch.path, "dump-package"],
            in: Checkout.root, environment: ProcessInfo.processInfo.environment
        ).finish()
        try #require(outcome.status == 0, "\(outcome.errors)")
        return try withExtendedLifetime(scratch) {
            try JSONDecoder().decode(Manifest.self, from: Data(outcome.output.utf8))
        }
    }

    /// The dependencies that break the design. A test may use all of its own folder.
    var faults: [String] {
        targets.flatMap { target in
            target.dependencyNames.filter { !mayDepend(target, on: $0) }
                .map { "\(target.name) > \($0)" }
        }
    }

    private func mayDepend(_ target: Target, on name: String) -> Bool {
        guard target.isForTests else {
            return Design.fault(of: target.name, importing: name) == nil
        }
        guard let home = target.folder, let reach = Design.reach[home] else { return true }
        let other = Design.folder(of: name) ?? targets.first { $0.name == name }?.folder ?? ""
        return reach.union([home, "Support"]).contains(other)
    }
}
