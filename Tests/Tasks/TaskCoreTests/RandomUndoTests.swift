import Foundation
import TestSupport
import Testing

@testable import TaskCore

/// Undo by field, put plainly: a step lists the fields that it changed with their old values, and
/// a write of another origin strikes its own fields from every step.
private struct Model {
    struct Field: Hashable {
        let task: UUID
        let name: String
    }

    struct Step {
        var old: [Field: String]
        /// The tasks that reverting it may take away.
        var made: Set<UUID>
        /// Nil once another origin has written.
        var whole: StoredRows?
    }

    var stacks: [HistoryStack: [Step]] = [.undo: [], .redo: []]
    /// Cleared from the Trash. An undo brings such a task back whole, and not by field.
    var cleared = Set<UUID>()

    static func fields(of rows: StoredRows) -> [Field: String] {
        var fields: [Field: String] = [:]
        for task in rows.tasks {
            let values: [String: Any?] = [
                "title": task.title, "due": task.dueAt, "priority": task.priority.rawValue,
                "completed": task.completed?.milliseconds, "trashed": task.trashed?.milliseconds,
            ]
            for (name, value) in values {
                fields[Field(task: task.id, name: name)] = value.map { "\($0)" } ?? ""
            }
        }
        return fields
    }

    static func step(from before: StoredRows, to after: StoredRows) -> Step {
        let new = fields(of: after)
        return Step(
            old: fields(of: before).filter { new[$0] != $1 },
            made: Set(after.tasks.map(\.id)).subtracting(before.tasks.map(\.id)), whole: before)
    }

    mutating func overtake(with write: Step) {
        let edited = write.old.keys.map(\.task)
        stacks = stacks.mapValues { steps in
            steps.map {
                Step(
                    old: $0.old.filter { write.old[$0.key] == nil },
                    made: $0.made.subtracting(edited))
            }
        }
    }
}

struct RandomUndoTests {
    @Test(arguments: 1...12)
    func undoAndRedoAmongOtherWritesMatchAPlainModel(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let scratch = try Scratch()
        var model = Model()
        var rows = try StoredRows(scratch.store)
        var stack = HistoryStack.undo
        var revertsLeft = 0
        for turn in 0..<150 {
            let before = rows
            if revertsLeft == 0 && random.chance(0.15) {
                revertsLeft = random.int(1..<6)
                stack = model.stacks[.redo]!.isEmpty || random.chance(0.3) ? .undo : .redo
            }
            if revertsLeft > 0 {
                revertsLeft -= 1
                let step = model.stacks[stack]!.popLast()
                try #require((scratch.store.revert(stack) == nil) == (step == nil))
                guard let step else { continue }
                rows = try StoredRows(scratch.store)
                try check(step, from: before, to: rows, cleared: model.cleared, turn: turn)
                model.stacks[stack == .undo ? .redo : .undo]!.append(
                    Model.step(from: before, to: rows))
            } else if random.chance(0.05) {
                scratch.clearTrash(afterDays: 31)
                rows = try StoredRows(scratch.store)
                model.cleared.formUnion(Model.step(from: rows, to: before).made)
                if rows != before { model.overtake(with: Model.step(from: rows, to: rows)) }
            } else {
                let origin: Origin = random.chance(0.5) ? .user : .sync
                guard try write(to: scratch.store, as: origin, rows, turn, &random) else {
                    continue
                }
                rows = try StoredRows(scratch.store)
                let step = Model.step(from: before, to: rows)
                if origin == .sync {
                    model.overtake(with: step)
                } else {
                    model.stacks = [.undo: model.stacks[.undo]! + [step], .redo: []]
                }
            }
            try #require(rows.faults == [], "turn \(turn)")
        }
    }

    private func check(
        _ step: Model.Step, from before: StoredRows, to after: StoredRows, cleared: Set<UUID>,
        turn: Int
    ) throws {
        if let whole = step.whole { try #require(after == whole, "turn \(turn)") }
        let found = Model.fields(of: after)
        let wrong = Model.fields(of: before).merging(step.old) { $1 }.filter { field, value in
            let mayBeGone = found[field] == nil && step.made.contains(field.task)
            return found[field] != value && !mayBeGone && !cleared.contains(field.task)
        }
        try #require(wrong == [:], "turn \(turn)")
    }

    /// False if the edit was refused, or changed nothing.
    private func write(
        to store: TaskStore, as origin: Origin, _ rows: StoredRows, _ turn: Int,
        _ random: inout SeededGenerator
    ) throws -> Bool {
        let live = rows.tasks.filter { $0.trashed == nil }.map(\.id)
        let task = live.randomElement(using: &random).map { [$0] } ?? []
        let trashed = rows.tasks.filter { $0.trashed != nil }.map(\.id).shuffled(using: &random)
        let list = rows.liveLists.randomElement(using: &random)!
        let section = rows.liveSections.randomElement(using: &random)!
        // Few names, so that they meet.
        let name = "n\(random.int(0..<4))"
        var destination = Destination.end(of: section)
        if random.chance(0.6), let other = live.randomElement(using: &random) {
            destination = random.chance(0.7) ? .inside(other) : .before(other)
        }
        do {
            return try store.edit(origin: origin) { editor in
                switch random.int(0..<26) {
                case 0..<4: try editor.move(task, to: destination)
                case 4: try editor.update(task) { $0.title = "t\(turn)" }
                case 5:
                    try editor.update(task) { $0.dueAt = Due(today, time: .init(minutes: turn)) }
                case 6:
                    try editor.update(task) {
                        ($0.title, $0.due) = ("t\(turn)", today.adding(days: turn))
                        $0.priority = Priority.allCases[turn % 4]
                    }
                case 7: try editor.complete(task)
                case 8: try editor.reopen(task)
                case 9, 10: try editor.remove(task)
                case 11: try editor.putBack(Array(trashed.prefix(2)))
                case 12 where origin == .user: try editor.deleteForGood(Array(trashed.prefix(1)))
                case 13: try editor.lists.add(ListRecord(name: name))
                case 14: try editor.lists.rename(list, to: name)
                case 15: try editor.lists.remove(list)
                case 16, 17: try editor.sections.add(SectionRecord(name: name, list: list))
                case 18: try editor.sections.rename(section, to: name)
                case 19: try editor.sections.remove(section)
                case 20: try editor.sections.turnIntoList(section)
                default: try editor.add(TaskRecord(title: "t\(turn)"), at: destination)
                }
                return editor.step != nil
            }
        } catch is TaskError {
            return false
        }
    }
}
