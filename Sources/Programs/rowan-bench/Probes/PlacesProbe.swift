import GtkCollection
import TaskCore
import WindowKit

/// Times each change of place in the Tasks window, on a copy of a store.
@MainActor
enum PlacesProbe {
    private static let frameMilliseconds: Double = 1000 / 60

    /// Goes down the sidebar and up again, from its top and from its end, where the tags are.
    static func run(_ application: Application, store: String, count: Int) {
        let (tasks, session): (DrivenWindow, TaskSession) = TasksProbe.open(store, in: application)
        tasks.press("F6")
        let steps: Int = min(count, session.model.sidebar.entries.count - 1)
        var samples: [Double] = []
        for (start, there, back) in [("Home", "Down", "Up"), ("End", "Up", "Down")] {
            tasks.press(start)
            tasks.frames.idle(frames: 2)
            for key in [there, back].flatMap({ repeatElement($0, count: steps) }) {
                let title: String = tasks.window.title
                samples.append(tasks.frames.next(on: .process) { tasks.press(key) })
                let rows: Int = session.model.groups.reduce(0) { $0 + $1.rows.count }
                if tasks.window.title == title || tasks.itemCount != rows {
                    fail("The place after “\(title)” did not show in the next frame.")
                }
                tasks.frames.idle(frames: 2)
            }
        }
        Probe.report("place", samples)
        Probe.report("frames", samples.map { ($0 / frameMilliseconds).rounded(.up) })
    }
}
