import CGtk
import FoundationEssentials
import GtkCollection
import TaskCore
import TaskList
import WindowKit

/// Times the Tasks window on a copy of a store.
///
/// An edit shows only when the store's thread has stored it, so the CPU time of both counts. That
/// leaves out just the wait for the disk.
@MainActor
struct TasksProbe {
    private let tasks: DrivenWindow
    private let session: TaskSession
    private let count: Int

    /// The window on a copy of a store, once it has come to rest.
    static func open(_ store: String, in application: Application) -> (DrivenWindow, TaskSession) {
        let copy: URL = URL(filePath: TaskStore.defaultPath)
        do {
            try FileManager.default.createDirectory(
                at: copy.deletingLastPathComponent(), withIntermediateDirectories: true)
            try FileManager.default.copyItem(at: URL(filePath: store), to: copy)
        } catch {
            fail("\(store) can't be copied: \(error)")
        }
        let session = TaskSession(path: TaskStore.defaultPath, options: ViewOptions())
        let tasks = DrivenWindow(application, kind: .tasks) {
            TaskListController(window: $0, session: session)
        }
        tasks.settle()
        return (tasks, session)
    }

    static func run(_ application: Application, store: String, count: Int) {
        let (tasks, session): (DrivenWindow, TaskSession) = open(store, in: application)
        tasks.frames.jump(tasks.list, to: 0.25)
        Probe.report(
            "scroll",
            tasks.frames.scroll(tasks.list, by: Frames.scrollStep, count: count, on: .process))
        let probe = TasksProbe(tasks: tasks, session: session, count: count / 3)
        probe.tick()
        probe.moveAndUndo()
        probe.add()
        probe.search()
    }

    /// The most of: all the work from the key until its effect is drawn, and each of the next two
    /// frames, in which rows animate.
    private func time(_ key: String, expecting hasEffect: () -> Bool = { true }) -> Double {
        let first: Double = tasks.frames.next(on: .process) {
            tasks.press(key)
            while session.isBusy { g_main_context_iteration(nil, 1) }
        }
        if !hasEffect() { fail("\(key) had no effect.") }
        return ([first] + (0..<2).map { _ in tasks.frames.next(on: .process) }).quantile(1)
    }

    private func untimed(_ keys: String...) {
        keys.forEach(tasks.press)
        tasks.frames.idle(frames: 2)
    }

    private func tick() {
        let before: Int? = doneCount
        untimed("<Control>l")
        let samples: [Double] = (0..<count).map { _ in
            untimed("Down")
            return time("space")
        }
        tasks.settle()
        if doneCount != before.map({ $0 + count }) { fail("The ticks were not stored.") }
        Probe.report("tick", samples)
    }

    private func moveAndUndo() {
        for (phase, key) in [("move", "<Alt>Down"), ("undo", "<Control>z")] {
            let samples: [Double] = (0..<count).map { _ in
                let before: IndexPath? = tasks.list.cursor
                // Up and down in turn keep the task in view.
                let isUp: Bool = phase == "move" && before?.item.isMultiple(of: 2) == false
                return time(isUp ? "<Alt>Up" : key) { tasks.list.cursor != before }
            }
            Probe.report(phase, samples)
        }
    }

    private func add() {
        untimed("<Control>n")
        let samples: [Double] = (0..<count).map { _ in
            untimed("n", "e", "w")
            let before: Int = tasks.itemCount
            return time("Return") { tasks.itemCount == before + 1 }
        }
        Probe.report("add", samples)
    }

    /// Types words of the titles that Tests/Benchmarks/run makes, and deletes them again.
    private func search() {
        let all: Int = tasks.itemCount
        untimed("<Control>f")
        tasks.settle()
        var samples: [Double] = []
        let words: String = "kitchen review 4711 garden insurance trip report service bike"
        for word in words.split(separator: " ") where samples.count < count {
            samples += word.map { time(String($0)) }
            if tasks.itemCount == all { fail("The search for “\(word)” hid nothing.") }
            samples += word.map { _ in time("BackSpace") }
        }
        Probe.report("search", samples)
    }

    private var doneCount: Int? {
        try? TaskStore(path: TaskStore.defaultPath).document().tasks.count(where: \.isDone)
    }
}
