import Foundation
import GtkWidgets
import TestSupport

/// A user's session for running real programs: a scratch home, a bus of its own, the test display.
@MainActor
package final class Desktop {
    package let home: ScratchHome
    private let bus: RunningProgram

    package init() async throws {
        TestDisplay.start()
        home = try ScratchHome()
        // No service folders: nothing that the machine has installed gets started.
        let configuration = """
            <busconfig><type>session</type><listen>unix:path=\(home["bus"])</listen>
            <policy context="default"><allow own="*"/><allow send_destination="*"/>
            <allow receive_sender="*"/></policy></busconfig>
            """
        try configuration.write(toFile: home["bus.conf"], atomically: false, encoding: .utf8)
        bus = try home.start(
            "dbus-daemon", ["--config-file=bus.conf", "--nofork", "--print-address"])
        try await wait(for: "the bus") { !bus.output.isEmpty }
    }

    package var environment: [String: String] {
        let inherited = ProcessInfo.processInfo.environment.filter {
            $0.key == "DISPLAY" || $0.key == "XAUTHORITY"
        }
        let own = [
            "DBUS_SESSION_BUS_ADDRESS": "unix:path=" + home["bus"], "G_DEBUG": "fatal-warnings",
        ]
        return inherited.merging(TestDisplay.quietDesktop) { $1 }.merging(own) { $1 }
    }

    /// Starts one of the package's programs, with GLib's warnings fatal.
    package func launch(
        _ arguments: String..., program: String = "rowan", environment extra: [String: String] = [:]
    ) throws -> RunningProgram {
        try home.start(
            Checkout.program(program), arguments, environment: environment.merging(extra) { $1 })
    }

    /// The X ids of a program's visible windows whose titles match a regular expression.
    package func windows(of program: RunningProgram, titled title: String = ".") async throws
        -> [String]
    {
        let search = [
            "search", "--all", "--onlyvisible", "--pid", "\(program.id)", "--name", title,
        ]
        return try await Input.xdotool(search, mayFail: true).split(separator: "\n").map(
            String.init)
    }

    /// Waits for such a window, gives it the keyboard, and returns its X id.
    @discardableResult
    package func activate(_ title: String, of program: RunningProgram) async throws -> String {
        let deadline = ContinuousClock.now + .seconds(30)
        while program.isRunning, ContinuousClock.now < deadline {
            guard let window = try await windows(of: program, titled: title).first else { continue }
            try await Input.xdotool(["windowactivate", "--sync", window])
            return window
        }
        throw TimedOut(description: "No window “\(title)” opened. \(program.errors)")
    }

    /// A window's place on the screen.
    package func bounds(of window: String) async throws -> Bounds {
        let lines = try await Input.xdotool(["getwindowgeometry", "--shell", window])
        let numbers = lines.split(separator: "\n").compactMap { Int($0.split(separator: "=")[1]) }
        return Bounds(x: numbers[1], y: numbers[2], width: numbers[3], height: numbers[4])
    }
}
