import Foundation

/// An empty home folder in which to run programs, with no display and no session bus.
package final class ScratchHome: Sendable {
    package struct Outcome: Sendable {
        /// The exit status, or 128 plus the signal that ended the program.
        package let status: Int32
        package let output: String
        package let errors: String
    }

    package let folder: ScratchFolder

    package init() throws { folder = try ScratchFolder() }

    package var path: String { folder.path }

    /// The path of `name` inside the home folder.
    package subscript(name: String) -> String { folder[name] }

    package var environment: [String: String] {
        [
            "HOME": path, "TMPDIR": path, "LANG": "C.UTF-8", "GIO_USE_VFS": "local",
            "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        ]
    }

    /// Runs the `rowan` that was built beside the tests.
    @discardableResult
    package func rowan(_ arguments: String..., environment extra: [String: String] = [:]) throws
        -> Outcome
    {
        try run(Checkout.program("rowan"), arguments, environment: extra)
    }

    /// Runs a program, given by its path or found on the PATH, to its end.
    @discardableResult
    package func run(
        _ program: String, _ arguments: [String] = [], environment extra: [String: String] = [:],
        input: String = ""
    ) throws -> Outcome {
        try start(program, arguments, environment: extra, input: input).finish()
    }

    package func start(
        _ program: String, _ arguments: [String] = [], environment extra: [String: String] = [:],
        input: String = ""
    ) throws -> RunningProgram {
        try RunningProgram(
            program, arguments, in: path, environment: environment.merging(extra) { $1 },
            input: input)
    }
}
