import CGtk
import Foundation
import GtkWidgets
import TestSupport

/// Real key and mouse events, sent through the X server by xdotool.
@MainActor
package enum Input {
    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    package typealias Point = (x: Int, y: Int)

    /// Presses keys one after another, named as in `ctrl+z`, `Return` or `Down`.
    package static func press(_ keys: String...) async throws { try await xdotool(["key"] + keys) }

    package static func type(_ text: String) async throws {
        try await xdotool(["type", "--", text])
    }

    /// A point of a widget, by default its centre, in screen coordinates.
    package static func point(in widget: Widget, x: Int? = nil, y: Int? = nil) -> Point {
        let top = gtk_widget_get_toplevel(widget.pointer)
        var (insideX, insideY, originX, originY): (gint, gint, gint, gint) = (0, 0, 0, 0)
        gtk_widget_translate_coordinates(
            widget.pointer, top, gint(x ?? widget.allocatedWidth / 2),
            gint(y ?? widget.allocatedHeight / 2), &insideX, &insideY)
        gdk_window_get_origin(gtk_widget_get_window(top), &originX, &originY)
        return (Int(originX + insideX), Int(originY + insideY))
    }

    package static func move(to point: Point) async throws {
        try await xdotool(["mousemove", "\(point.x)", "\(point.y)"])
    }

    /// Clicks a widget. Button 3 is the right one; 4 and 5 turn the wheel up and down.
    package static func click(
        _ widget: Widget, x: Int? = nil, y: Int? = nil, button: Int = 1, times: Int = 1,
        holding modifier: String? = nil
    ) async throws {
        try await move(to: point(in: widget, x: x, y: y))
        let click = ["click", "--repeat", "\(times)", "--delay", "10", "\(button)"]
        try await xdotool(modifier.map { ["keydown", $0] + click + ["keyup", $0] } ?? click)
    }

    /// Drags in small steps, as a hand does; `beforeDrop` runs while the button is still down.
    package static func drag(
        from start: Point, to end: Point, beforeDrop: () async throws -> Void = {}
    ) async throws {
        try await move(to: start)
        try await xdotool(["mousedown", "1"])
        do {
            for step in 1...6 {
                try await move(
                    to: (
                        start.x + (end.x - start.x) * step / 6,
                        start.y + (end.y - start.y) * step / 6
                    ))
            }
            try await beforeDrop()
        } catch {
            try await xdotool(["mouseup", "1"])
            throw error
        }
        try await xdotool(["mouseup", "1"])
    }

    /// Runs xdotool while GTK's loop goes on, lets GTK take the events, and gives its output.
    @discardableResult
    package static func xdotool(_ arguments: [String], mayFail: Bool = false) async throws -> String
    {
        TestDisplay.start()
        let program = try RunningProgram(
            "xdotool", arguments, in: "/",
            environment: ProcessInfo.processInfo.environment.merging(["LC_ALL": "C.UTF-8"]) { $1 })
        try await wait(for: "xdotool \(arguments)") { !program.isRunning }
        let outcome = program.finish()
        guard outcome.status == 0 || mayFail else {
            throw Failure(description: "xdotool \(arguments): \(outcome.errors)")
        }
        gdk_display_sync(gdk_display_get_default())
        try await settle(milliseconds: 20)
        return outcome.output
    }
}
