import Database
import Foundation
import GtkWidgets
import TestSupport
import Testing
import WindowTestSupport

/// The real program, on a desktop of its own.
@MainActor @Suite(.serialized) struct LaunchTests {
    let desktop: Desktop

    init() async throws { desktop = try await Desktop() }

    /// Waits until exactly these of the program's windows are open.
    func expectWindows(_ expected: [String], of program: RunningProgram) async throws {
        let deadline = ContinuousClock.now + .seconds(30)
        var open: [String]
        repeat {
            open = []
            for name in ["Photos", "Tasks"] {
                open += try await windows(name, of: program).map { _ in name }
            }
        } while open != expected && program.isRunning && ContinuousClock.now < deadline
        try #require(open == expected, "\(program.errors)")
    }

    func windows(_ name: String, of program: RunningProgram) async throws -> [String] {
        let search = [
            "search", "--all", "--onlyvisible", "--pid", "\(program.id)", "--class",
            "Rowan." + name,
        ]
        return try await Input.xdotool(search, mayFail: true).split(separator: "\n").map(
            String.init)
    }

    @discardableResult
    func activate(_ name: String, of program: RunningProgram) async throws -> String {
        let window = try #require(try await windows(name, of: program).first)
        try await Input.xdotool(["windowactivate", "--sync", window])
        return window
    }

    func expectCleanExit(of program: RunningProgram) async throws {
        try await wait { !program.isRunning }
        #expect(program.finish().status == 0)
        #expect(program.errors == "")
    }

    @Test func quittingFromPhotosAsksAboutATaskNotYetAdded() async throws {
        let rowan = try desktop.launch()
        try await expectWindows(["Photos", "Tasks"], of: rowan)
        try await activate("Tasks", of: rowan)
        try await Input.type("milk")
        try await activate("Photos", of: rowan)
        try await Input.press("ctrl+q")
        try await settle(milliseconds: 1500)
        try #require(rowan.isRunning)
        try await Input.press("Right", "space")
        try await expectCleanExit(of: rowan)
    }

    @Test func aDialogBlocksOnlyItsOwnWindow() async throws {
        let rowan = try desktop.launch()
        try await expectWindows(["Photos", "Tasks"], of: rowan)
        try await activate("Tasks", of: rowan)
        try await Input.press("ctrl+question")
        try await desktop.activate("Keyboard Shortcuts", of: rowan)
        try await activate("Photos", of: rowan)
        try await Input.press("ctrl+w")
        try await expectWindows(["Tasks"], of: rowan)
        #expect(try await desktop.windows(of: rowan, titled: "Keyboard Shortcuts").count == 1)
    }

    @Test func theWindowsThatWereOpenLastOpenAgain() async throws {
        let first = try desktop.launch()
        try await expectWindows(["Photos", "Tasks"], of: first)
        try await activate("Tasks", of: first)
        try await Input.press("ctrl+q")
        try await expectCleanExit(of: first)

        let second = try desktop.launch()
        try await expectWindows(["Photos", "Tasks"], of: second)
        try await activate("Photos", of: second)
        try await Input.press("ctrl+w")
        try await expectWindows(["Tasks"], of: second)
        try await settle(milliseconds: 300)
        second.signal(SIGTERM)
        try await expectCleanExit(of: second)

        let third = try desktop.launch()
        try await expectWindows(["Tasks"], of: third)
        try await activate("Tasks", of: third)
        try await Input.press("ctrl+shift+p")
        try await expectWindows(["Photos", "Tasks"], of: third)
    }

    @Test func aSecondLaunchIsServedByTheFirst() async throws {
        let first = try desktop.launch("tasks")
        try await expectWindows(["Tasks"], of: first)
        try await expectCleanExit(of: desktop.launch("tasks"))
        try FileManager.default.createDirectory(
            atPath: desktop.home["Holiday"], withIntermediateDirectories: true)
        try await expectCleanExit(of: desktop.launch("photos"))
        try await expectCleanExit(of: desktop.launch("photos", "Holiday"))
        try await expectWindows(["Photos", "Tasks"], of: first)
        try await desktop.activate("Holiday", of: first)
    }

    @Test func aFileManagersURIOpensItsFolder() async throws {
        try FileManager.default.createDirectory(
            atPath: desktop.home["Été 100%"], withIntermediateDirectories: true)
        let uri = "file://" + desktop.home["%C3%89t%C3%A9%20100%25"]
        try await desktop.activate("100%", of: desktop.launch("photos", uri))
    }

    @Test func aRelativeXDGVariableIsIgnored() async throws {
        let names = ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"]
        let rowan = try desktop.launch(
            environment: Dictionary(uniqueKeysWithValues: names.map { ($0, "relative") }))
        try await expectWindows(["Photos", "Tasks"], of: rowan)
        rowan.signal(SIGTERM)
        try await expectCleanExit(of: rowan)
        let made = try FileManager.default.subpathsOfDirectory(atPath: desktop.home.path)
        #expect(made.contains(".local/share/rowan/tasks.db") && made.contains(".config/rowan"))
        #expect(!made.contains("relative"))
    }

    @Test func loggingOutClosesTheWindowsAtOnceAndEndsWhenTheEditIsStored() async throws {
        try desktop.home.rowan("tasks", "add", "first")
        let rowan = try desktop.launch()
        try await expectWindows(["Photos", "Tasks"], of: rowan)
        let writer = try Database(
            path: desktop.home[".local/share/rowan/tasks.db"], access: .readWrite, busySeconds: 20)
        try writer.execute("BEGIN IMMEDIATE")
        try await activate("Tasks", of: rowan)
        try await Input.type("second\r")
        rowan.signal(SIGTERM)
        try await expectWindows([], of: rowan)
        #expect(rowan.isRunning)
        try writer.execute("COMMIT")
        try await expectCleanExit(of: rowan)
        #expect(try desktop.home.rowan("tasks", "list").output.contains("second"))
    }

    @Test func theDemonstrationStaysApartAndLeavesNothing() async throws {
        let own = try desktop.launch("tasks", environment: ["HOME": desktop.home["other"]])
        try await expectWindows(["Tasks"], of: own)
        let demo = try desktop.launch("--demo")
        try await expectWindows(["Photos", "Tasks"], of: demo)
        try await expectWindows(["Tasks"], of: own)
        try await settle(milliseconds: 1500)
        demo.signal(SIGINT)
        try await expectCleanExit(of: demo)
        let left = try FileManager.default.subpathsOfDirectory(atPath: desktop.home.path)
        #expect(
            left.filter {
                !$0.hasPrefix("other") && ($0.contains("rowan") || $0.contains("thumbnails"))
            } == [])
    }

    @Test func darkColoursFollowThePortal() async throws {
        let portal = try desktop.home.start(
            "/usr/bin/python3", [Checkout.root + "/Tests/Programs/ApplicationTests/portal.py"],
            environment: desktop.environment)
        try await wait { !portal.output.isEmpty }
        let program = try desktop.launch("tasks")
        try await expectWindows(["Tasks"], of: program)
        let place = try await desktop.bounds(of: activate("Tasks", of: program))
        let brightness = {
            Screenshot(of: Bounds(x: place.x + 20, y: place.y + place.height / 2))[0, 0].green
        }
        try await wait(for: "a dark window") { (20..<90).contains(brightness()) }
        portal.signal(SIGUSR1)
        try await wait(for: "a light window") { brightness() > 200 }
    }
}
