import Foundation
import TestSupport
import Testing

@testable import TaskCore

struct RandomPlaceTests {
    @Test(arguments: 0..<4) func everyPlaceFollowsEditsAndHoldsWhatItShould(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let scratch = try Scratch()
        let work = try scratch.addList("Work")
        let search = try scratch.store.edit {
            try $0.searches.add(SavedSearch(name: "S", query: "@x !high"))
        }
        let places: [Place] = [
            .today, .upcoming, .logbook, .trash, .list(work), Place(tag: "x"), .search(search.id),
        ]
        let models = try places.enumerated().map { index, place in
            try scratch.model(of: place) { $0.grouping = Grouping.allCases[(seed + index) % 4] }
        }
        var looks: [[Int32: (row: TaskRow, content: RowContent?)]] = places.map { _ in [:] }
        for turn in 0..<150 {
            try edit(scratch, title: "t\(turn)", &random)
            let tree = try scratch.store.tree()
            for (index, model) in models.enumerated() {
                model.apply(try scratch.store.changes(since: model.tree.revision))
                let fresh = TaskListModel(options: model.options)
                fresh.replace(with: tree)
                let note: Comment = "turn \(turn) in \(places[index])"
                try #require(model.groups.map(\.header) == fresh.groups.map(\.header), note)
                try #require(
                    model.groups.map { $0.rows.map(model.content) }
                        == fresh.groups.map { $0.rows.map(fresh.content) }, note)
                try #require(
                    model.laterCount == fresh.laterCount && model.sidebar == fresh.sidebar, note)
                let rows = model.groups.flatMap(\.rows)
                let expected = tree.order.map { tree.records[Int($0)] }.filter {
                    holds(places[index], $0, in: tree)
                }
                try #require(
                    Set(rows.compactMap(model.task).map(\.id)) == Set(expected.map(\.id)), note)
                for row in rows {
                    let old = looks[index].updateValue(
                        (row, model.content(of: row)), forKey: row.id)
                    if old?.row == row {
                        try #require(old?.content == model.content(of: row), note)
                    }
                }
            }
        }
    }

    private func holds(_ place: Place, _ task: TaskRecord, in tree: TaskTree) -> Bool {
        guard task.trashed == nil else { return place == .trash }
        guard !task.isDone else { return place == .logbook }
        let due = task.dueAt?.local.day
        let hasBegun = sequence(first: task) { $0.parent.flatMap(tree.task) }
            .allSatisfy { $0.isDone || $0.start ?? today <= today }
        switch place {
        case .today: return due ?? .latest <= today || task.start == today
        case .upcoming: return due ?? today > today || task.start ?? today > today
        case .list(let id): return hasBegun && tree.directory.list(holding: task.section).id == id
        case .tag(let name): return hasBegun && task.tags.contains(name)
        case .search: return hasBegun && task.tags.contains("x") && task.priority == .high
        case .logbook, .trash: return false
        }
    }

    private func edit(_ scratch: Scratch, title: String, _ random: inout SeededGenerator) throws {
        let tree = try scratch.store.tree()
        let live = tree.document.tasks.randomElement(using: &random)?.id
        let any = tree.order.randomElement(using: &random).map { tree.records[Int($0)].id }
        let section = tree.directory.sections.randomElement(using: &random)!
        func someDay() -> Day? {
            random.chance(0.3) ? nil : today.adding(days: [-2, 0, 0, 1, 20, 90][random.int(0..<6)])
        }
        switch (random.int(0..<16), live) {
        case (0..<5, let id?):
            try scratch.store.edit { editor in
                try editor.update([id]) {
                    $0.title = title
                    $0.dueAt = someDay().map {
                        Due(
                            $0,
                            time: random.chance(0.5)
                                ? nil : TimeOfDay(minutes: random.int(0..<1440)),
                            zone: random.chance(0.5) ? nil : Zone(named: "Pacific/Auckland"))
                    }
                    $0.start = random.chance(0.6) ? nil : someDay()
                    $0.tags = [[], ["x"], ["y", "x"]][random.int(0..<3)]
                    $0.priority = random.chance(0.5) ? .high : .none
                }
            }
        case (5, let id?): try scratch.store.edit { try $0.complete([id], today: today) }
        case (6, let id?): try scratch.store.edit { try $0.remove([id]) }
        case (7, _?): try scratch.store.edit { try $0.putBack([any!]) }
        case (8, let id?): try scratch.store.edit { try $0.move([id], to: .end(of: section.id)) }
        case (9, _):
            try scratch.store.revert(
                .undo,
                only: tree.undo.flatMap { $0.number > 4 ? $0 : nil }
                    ?? UndoStep(number: 0, summary: ""))
        case (10, _) where !section.isHome:
            try scratch.store.edit {
                if random.chance(0.5) {
                    try $0.sections.remove(section.id)
                } else {
                    try $0.sections.turnIntoList(section.id)
                }
            }
        case (10, _), (11, _):
            try scratch.store.edit {
                try $0.sections.add(SectionRecord(name: title, list: section.list))
            }
        case (12, let id?): try scratch.add(title + " today", at: .inside(id))
        default: try scratch.add(title, at: .end(of: section.id))
        }
    }
}
