import Foundation
import TestSupport
import Testing

@testable import TaskCore

struct ListModelTests {
    @Test func groupsByPriorityAndByDate() throws {
        let scratch = try Scratch(
            "far 2040-01-01", "mon monday !3", "sun sunday", "fri friday !1", "old 1999-01-01",
            "now today", "free")
        #expect(
            try scratch.model { $0.grouping = .priority }.picture
                == "fri |  | mon | far sun old now free")
        let model = try scratch.model { $0.grouping = .due }
        #expect(model.picture == "old | now |  | fri sun | mon far | free")
        model.options.today = today.adding(days: 1)
        #expect(model.picture == "old now |  | fri | sun | mon far | free")
    }

    @Test(arguments: [
        ("CREME", "Crème"), ("crèm", "Crème"), ("strasse", "Straße"), ("lodz", "Łódź"),
        ("@shop", "Crème"),
        ("second first", "noted"), ("first shop", ""), ("%", ""),
    ])
    func searchIgnoresCaseAndAccents(query: String, found: String) throws {
        let scratch = try Scratch("Crème @Shop", "Straße", "Łódź", "noted")
        try scratch.store.edit {
            try $0.update([scratch.id("noted")]) { $0.notes = "First\nSecond" }
        }
        let model = try scratch.model {
            $0.search = query
            $0.collapsed = [.section(SectionRecord.inboxID)]
        }
        #expect(model.picture == found)
    }

    @Test(arguments: 0..<4) func aSearchAsTypedFindsWhatAFreshOneDoes(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let scratch = try Scratch("aab", "ab b", "bc.a", "c1 a", "ácb")
        let model = try scratch.model()
        for step in 0..<200 {
            if random.chance(0.1) {
                let id = model.tree.document.tasks.randomElement(using: &random)!.id
                try scratch.store.edit {
                    try $0.update([id]) { $0.title = String($0.title.reversed()) }
                }
                model.apply(try scratch.store.changes(since: model.tree.revision))
            } else if random.chance(Double(model.options.search.count) / 4) {
                let dropsFirst = random.chance(0.3)
                _ =
                    dropsFirst
                    ? model.options.search.removeFirst() : model.options.search.removeLast()
            } else {
                model.options.search.append("abc1. ".randomElement(using: &random)!)
            }
            let fresh = try scratch.model { $0.search = model.options.search }
            try #require(model.picture == fresh.picture, "step \(step)")
            let words = model.options.search.split(separator: " ")
            let titles = model.tree.document.tasks.map(\.title).filter { title in
                words.allSatisfy(title.replacing("á", with: "a").contains)
            }
            try #require(model.picture == titles.joined(separator: " "), "step \(step)")
        }
    }

    @Test func aCollapsedSectionKeepsItsOpenCount() throws {
        let scratch = try Scratch("a", "b", "c")
        try scratch.store.edit { try $0.complete([scratch.id("b")]) }
        #expect(try scratch.model { $0.showsDone = false }.picture == "a c")
        let group = try scratch.model { $0.collapsed = [.section(SectionRecord.inboxID)] }.groups[0]
        #expect(group.rows.isEmpty && group.header.openCount == 2)
    }

    @Test func anEditChangesOnlyItsOwnRow() throws {
        let scratch = try Scratch("a", "b", "c #Other")
        let model = try scratch.model()
        let before = model.groups.flatMap(\.rows)
        try scratch.store.edit { try $0.complete([scratch.id("b")]) }
        model.apply(try scratch.store.changes(since: model.tree.revision))
        #expect(zip(before, model.groups.flatMap(\.rows)).map(==) == [true, false, true])
    }

    /// Starts from "a >x >y b c | d".
    private func rearranged(
        _ titles: String, grouping: Grouping = .section,
        _ plan: ([RowPosition], TaskListModel) -> Rearrangement
    ) throws -> Scratch {
        let scratch = try Scratch("a", "b", "c", "d #Other")
        for title in ["x", "y"] { try scratch.add(title, at: .inside(scratch.id("a"))) }
        let model = try scratch.model { $0.grouping = grouping }
        let positions = try titles.map { try #require(model.position(of: scratch.id(String($0)))) }
        try scratch.store.edit(plan(positions, model).apply)
        return scratch
    }

    @Test(arguments: [
        ("b", Rearrangement.Direction.up, "b a >x >y c | d"), ("a", .up, "a >x >y b c | d"),
        ("ax", .down, "b a >x >y c | d"), ("bc", .down, "a >x >y | b c d"),
        ("d", .up, "a >x >y b c d | "),
        ("y", .down, "a >x >y b c | d"), ("bc", .indent, "a >x >y >b >c | d"),
        ("y", .indent, "a >x >>y b c | d"), ("xy", .outdent, "a x y b c | d"),
    ])
    func keysMoveTheSelection(titles: String, direction: Rearrangement.Direction, picture: String)
        throws
    {
        #expect(
            try rearranged(titles) { Rearrangement(moving: $0, direction, on: $1) }.model().picture
                == picture)
    }

    @Test(arguments: [
        ("a", 1, 1, "b c | d a >x >y"), ("cd", 0, 0, "c d a >x >y b | "),
        ("c", 0, 2, "a >x >c >y b | d"),
        ("a", 0, 2, "a >x >y b c | d"), ("x", 0, 5, "a >y b c x | d"),
    ])
    func aDropMovesTheSelection(titles: String, group: Int, row: Int, picture: String) throws {
        let target = RowPosition(group: group, row: row)
        #expect(
            try rearranged(titles) { Rearrangement(dropping: $0, at: target, on: $1) }.model()
                .picture == picture)
    }

    @Test func aDropOnAPriorityOrADayChangesTheTaskToMatch() throws {
        let second = { Rearrangement(dropping: $0, at: RowPosition(group: 1, row: 0), on: $1) }
        #expect(try rearranged("d", grouping: .priority, second).task("d").priority == .medium)
        let scratch = try rearranged("xd", grouping: .due, second)
        #expect(
            try scratch.tasks.filter { $0.due == today.adding(days: 1) }.map(\.title) == ["x", "d"])
        #expect(try scratch.model().picture == "a >x >y b c | d")
    }
}
