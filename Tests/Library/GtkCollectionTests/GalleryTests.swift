import Foundation
import GtkCollection
import TestSupport
import Testing
import WindowTestSupport

@MainActor @Suite(.serialized)
struct GalleryTests {
    @Test func everyPageDrawsWithNoWarning() async throws {
        let desktop = try await Desktop()
        let gallery = try desktop.launch(program: "Gallery")
        let area = try await desktop.bounds(of: desktop.activate("Gallery", of: gallery))
        let page = Bounds(x: area.x + 210, y: area.y, width: 400, height: 500)
        var last: Screenshot?
        for number in 0..<11 {
            try await Input.move(to: (area.x + 100, area.y + 40 * number + 8))
            try await Input.xdotool(["click", "1"])
            try await wait(for: "page \(number)") {
                let now = Screenshot(of: page)
                return now != last && now.colors.count > 5
            }
            last = Screenshot(of: page)
        }
        #expect(gallery.isRunning && gallery.errors.isEmpty)
    }

    /// Prints the focused item, once it is the one numbered by the argument, and the item above it.
    static let reader = """
        import sys, time, pyatspi
        def items():
            for app in pyatspi.Registry.getDesktop(0):
                app.clear_cache()
                yield from pyatspi.findAllDescendants(app, lambda each: each.getRoleName() == "list item")
        for _ in range(100):
            seen = {}
            for item in items():
                attributes = dict(each.split(":", 1) for each in item.getAttributes())
                seen[int(attributes["posinset"])] = (item, attributes["setsize"])
            wanted = int(sys.argv[1])
            if wanted in seen:
                for number in (wanted, wanted - 1):
                    item, size = seen[number]
                    states = [item.getState().contains(each) for each in (pyatspi.STATE_SELECTED, pyatspi.STATE_FOCUSED)]
                    print(item.name, number, size, item.parent.getRoleName(), *states, sep="|")
                break
            time.sleep(0.1)
        """

    @Test func aScreenReaderGetsNameRoleStateAndPlace() async throws {
        let desktop = try await Desktop()
        var environment = desktop.environment
        environment["AT_SPI_BUS_ADDRESS"] = environment["DBUS_SESSION_BUS_ADDRESS"]
        environment["NO_AT_BRIDGE"] = "0"
        environment["G_DEBUG"] = ""
        environment["PYTHONUTF8"] = "1"
        let registry = try desktop.home.start(
            "/usr/libexec/at-spi2-registryd", [], environment: environment)
        try await wait(for: "the registry") { registry.output.contains("running") }
        let gallery = try desktop.launch("million", program: "Gallery", environment: environment)
        try await desktop.activate("Gallery", of: gallery)
        try await Input.press("End")
        let reader = try desktop.home.start(
            "/usr/bin/python3", ["-c", Self.reader, "1000000"], environment: environment)
        try await wait(seconds: 60) { !reader.isRunning }
        #expect(
            reader.output == """
                1000000² = 1000000000000|1000000|1000000|list box|True|True
                999999² = 999998000001|999999|1000000|list box|False|False

                """, "\(reader.errors)")
        #expect(gallery.isRunning && registry.isRunning && !gallery.errors.contains("CRITICAL"))
    }
}
