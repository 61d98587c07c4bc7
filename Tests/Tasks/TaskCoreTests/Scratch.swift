import Foundation
import TestSupport
import Testing

@testable import TaskCore

func day(_ text: String) -> Day { Day(iso: text)! }

/// A Wednesday.
let today = day("2027-01-13")

/// A new store, with ways to speak of its tasks by title.
final class Scratch {
    let folder: ScratchFolder
    let store: TaskStore

    init(_ lines: String...) throws {
        folder = try ScratchFolder()
        store = try TaskStore(path: folder["tasks.db"])
        try store.database.execute("PRAGMA synchronous = OFF")
        for line in lines { try add(line) }
    }

    @discardableResult
    func add(_ text: String, at destination: Destination = .end(of: SectionRecord.inboxID)) throws
        -> TaskRecord
    {
        try store.edit { try $0.add(QuickAdd(text, today: today), at: destination) }
    }

    var tasks: [TaskRecord] { get throws { try store.document().tasks } }

    func task(_ title: String) throws -> TaskRecord {
        try #require(tasks.last { $0.title == title })
    }

    func id(_ title: String) throws -> UUID { try task(title).id }

    func model(_ change: (inout ViewOptions) -> Void = { _ in }) throws -> TaskListModel {
        var options = ViewOptions(today: today)
        change(&options)
        let model = TaskListModel(options: options)
        model.replace(with: TaskTree(try store.changes(since: 0)))
        return model
    }
}

extension TaskListModel {
    /// Such as "a >b | c": a bar between groups, and a mark for each level of indentation.
    var picture: String {
        groups.map { group in
            group.rows.compactMap(content).map {
                String(repeating: ">", count: $0.depth) + $0.task.title
            }
            .joined(separator: " ")
        }.joined(separator: " | ")
    }
}
