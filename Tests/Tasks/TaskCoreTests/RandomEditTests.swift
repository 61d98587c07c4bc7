import Foundation
import TestSupport
import Testing

@testable import TaskCore

/// Tasks as one array in the user's order, with each task's depth.
private struct Model: Equatable {
    struct Line: Equatable {
        let id: UUID
        var title: String
        var section: UUID
        var depth: Int
        var isDone = false
    }

    var sections = [SectionRecord.inboxID]
    var lines: [Line] = []

    init() {}

    init(_ document: TaskDocument) {
        sections = document.sections.map(\.id)
        for task in document.tasks {
            let depth = lines.first { $0.id == task.parent }.map { $0.depth + 1 } ?? 0
            lines.append(
                Line(
                    id: task.id, title: task.title, section: task.section, depth: depth,
                    isDone: task.isDone))
        }
    }

    func family(_ id: UUID) -> Range<Int> {
        let start = lines.firstIndex { $0.id == id }!
        return
            start..<(lines[(start + 1)...].firstIndex { $0.depth <= lines[start].depth }
            ?? lines.count)
    }

    mutating func insert(_ new: [Line], at destination: Destination) {
        let (index, section, depth): (Int, UUID, Int)
        switch destination {
        case .end(let id): (index, section, depth) = (lines.count, id, 0)
        case .before(let id), .after(let id), .inside(let id):
            let range = family(id)
            index = destination == .before(id) ? range.lowerBound : range.upperBound
            section = lines[range.lowerBound].section
            depth = lines[range.lowerBound].depth + (destination == .inside(id) ? 1 : 0)
        }
        let placed = new.map {
            Line(
                id: $0.id, title: $0.title, section: section,
                depth: $0.depth - new[0].depth + depth, isDone: $0.isDone)
        }
        lines.insert(contentsOf: placed, at: index)
    }

    mutating func sortBySection() {
        lines = sections.flatMap { id in lines.filter { $0.section == id } }
    }
}

struct RandomEditTests {
    @Test(arguments: 1...6)
    func editsUndosAndRedosMatchAPlainModel(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let scratch = try Scratch()
        let options: (inout ViewOptions) -> Void = {
            $0.grouping = Grouping.allCases[seed % 4]
            $0.showsDone = seed % 2 == 0
            $0.search = seed > 4 ? "1" : ""
        }
        let listModel = try scratch.model(options)
        var (past, future): ([TaskDocument], [TaskDocument]) = ([], [])
        var current = try scratch.store.document()
        var looks: [Int32: (row: TaskRow, content: RowContent?)] = [:]

        for turn in 0..<200 {
            if random.chance(0.2) {
                #expect(try (scratch.store.revert(.undo) == nil) == past.isEmpty)
                if let earlier = past.popLast() { future.append(exchange(&current, with: earlier)) }
            } else if random.chance(0.15) {
                #expect(try (scratch.store.revert(.redo) == nil) == future.isEmpty)
                if let later = future.popLast() { past.append(exchange(&current, with: later)) }
            } else {
                var model = Model(current)
                let step = try scratch.store.edit { editor in
                    try edit(&model, editor, title: "t\(turn)", &random)
                    return editor.step
                }
                model.sortBySection()
                if step != nil {
                    past.append(exchange(&current, with: try scratch.store.document()))
                    future = []
                }
                try #require(Model(current) == model, "turn \(turn)")
            }
            try #require(try scratch.store.document() == current, "turn \(turn)")

            // A listModel that follows the changes is the same as one made afresh, and a row that
            // compares equal shows the same.
            listModel.apply(try scratch.store.changes(since: listModel.tree.revision))
            let fresh = try scratch.model(options)
            try #require(listModel.tree.document == current, "turn \(turn)")
            #expect(listModel.groups.map(\.header) == fresh.groups.map(\.header))
            #expect(
                listModel.groups.map { $0.rows.map(listModel.content) }
                    == fresh.groups.map { $0.rows.map(fresh.content) })
            for row in listModel.groups.flatMap(\.rows) {
                let old = looks.updateValue((row, listModel.content(of: row)), forKey: row.id)
                if old?.row == row { #expect(old?.content == listModel.content(of: row)) }
            }
        }
    }

    private func edit(
        _ model: inout Model, _ editor: TaskEditor, title: String, _ random: inout SeededGenerator
    ) throws {
        func destination(in model: Model) -> Destination {
            guard random.chance(0.7), let id = model.lines.randomElement(using: &random)?.id else {
                return .end(of: model.sections.randomElement(using: &random)!)
            }
            return [.before(id), .after(id), .inside(id)][random.int(0..<3)]
        }
        let section = model.sections.randomElement(using: &random)!
        switch (random.int(0..<16), model.lines.randomElement(using: &random)?.id) {
        case (0..<4, let id?):
            let moved = Array(model.lines[model.family(id)])
            model.lines.removeSubrange(model.family(id))
            let target = destination(in: model)
            model.insert(moved, at: target)
            try editor.move([id, moved.last!.id], to: target)
        case (4, let id?):
            model.lines.removeSubrange(model.family(id))
            try editor.remove([id])
        case (5, let id?):
            let range = model.family(id)
            if !model.lines[range.lowerBound].isDone {
                for index in range { model.lines[index].isDone = true }
            }
            try editor.complete([id])
        case (6..<8, let id?):
            model.lines[model.family(id).lowerBound].title = title
            try editor.update([id]) {
                $0.title = title
                $0.notes = "about\n" + title
                $0.tags = [title, "é"]
                $0.priority = Priority.allCases[random.int(0..<4)]
                $0.due = today.adding(days: random.int(-3..<9))
            }
        case (8, _):
            model.sections.append(try editor.sections.add(SectionRecord(name: title)).id)
        case (9, _):
            let index = random.int(0..<model.sections.count)
            model.sections.removeAll { $0 == section }
            model.sections.insert(section, at: index)
            try editor.sections.move(section, to: index)
        case (10, _) where section != SectionRecord.inboxID:
            if random.chance(0.5) { return try editor.sections.rename(section, to: title) }
            model.sections.removeAll { $0 == section }
            try editor.sections.remove(section)
        default:
            let target = destination(in: model)
            let task = try editor.add(TaskRecord(title: title), at: target)
            model.insert(
                [Model.Line(id: task.id, title: title, section: section, depth: 0)], at: target)
        }
    }
}
