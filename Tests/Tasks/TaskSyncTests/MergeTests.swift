import Foundation
import TestSupport
import Testing

@testable import TaskCore
@testable import TaskSync

@Suite struct MergeTests {
    let server: TestServer
    let desk: Device
    let laptop: Device

    init() throws {
        server = try TestServer(with: ["a", "b", "c"])
        (desk, laptop) = try (Device(server), Device(server))
    }

    /// The desk is first, so the laptop merges.
    func syncBoth() throws {
        for device in [desk, laptop, desk] { try device.sync() }
        #expect(try desk.outline() == laptop.outline())
    }

    @Test func differentFieldsBothStay() throws {
        try desk.edit("a") {
            ($0.priority, $0.tags, $0.start) = (.high, ["x"], Day(iso: "2027-03-01"))
        }
        try laptop.edit("a") { ($0.title, $0.tags, $0.dueAt) = ("A", ["y"], due("2027-03-12")) }
        try syncBoth()
        let task = try desk["A"]
        #expect(
            (task.priority, Set(task.tags), task.due?.description, task.start?.description) == (
                .high, ["x", "y"], "2027-03-12", "2027-03-01"
            ))
        #expect(try laptop.status.conflicts == [])
    }

    @Test(arguments: [false, true])
    func oneFieldChangedTwiceKeepsTheOtherValue(takesOther: Bool) throws {
        try desk.edit("a") { $0.title = "Desk" }
        try laptop.edit("a") { $0.title = "Laptop" }
        try syncBoth()
        let conflict = try #require(try laptop.status.conflicts.first)
        #expect(conflict.description == "“Laptop” was also changed elsewhere. Title there: Desk")
        try laptop.store.edit { try conflict.resolve(takingOther: takesOther, with: $0) }
        try syncBoth()
        #expect(server.titles() == [takesOther ? "Desk" : "Laptop", "b", "c"])
        #expect(try laptop.status.conflicts == [])
    }

    @Test func twoPlacesAreAConflictToo() throws {
        try desk.move("a", to: .inside(desk["b"].id))
        try laptop.move("a", to: .inside(laptop["c"].id))
        try syncBoth()
        let conflict = try #require(try laptop.status.conflicts.first)
        #expect(conflict.otherValue == "Work / b" && conflict.ownValue == "Work / c")
        try laptop.store.edit { try conflict.resolve(takingOther: true, with: $0) }
        try syncBoth()
        #expect(try desk["a"].parent == desk["b"].id)
    }

    @Test func theSameChangeTwiceIsNoConflict() throws {
        for device in [desk, laptop] {
            try device.edit("a") { $0.priority = .low }
            try device.complete("a")
        }
        try desk.sync()
        #expect(try laptop.sync().sent == 0)
        #expect(try laptop.status.conflicts == [])
    }

    @Test func aLineThatBothSidesStillHaveStays() {
        var random = SeededGenerator(seed: 1)
        let base = ["a", "b", "c", "d", "e"]
        for _ in 1...500 {
            let sides = ["x", "y"].map { Array((base + [$0]).shuffled(using: &random).dropLast()) }
            let merged = LineMerge.merge(
                sides[0].joined(separator: "\n"), sides[1].joined(separator: "\n"),
                base: base.joined(separator: "\n"))
            let wanted = Set(sides[0]).intersection(sides[1]).union(
                Set(sides.joined()).subtracting(base))
            #expect(wanted.isSubset(of: merged?.components(separatedBy: "\n") ?? []), "\(sides)")
        }
    }

    @Test func sectionsThatDifferInCaseComeToRest() throws {
        try desk.add("One #Home")
        try laptop.add("Two #home")
        try syncBoth()
        try syncBoth()
        try server.takeRequests()
        try syncBoth()
        #expect(try server.takeRequests().allSatisfy { $0["method"] == "PROPFIND" })
    }

    @Test func aListThatIsRenamedBackElsewhereFollows() throws {
        for (device, old, new) in [(desk, "Work", "Job"), (laptop, "Job", "Work")] {
            try device.sync()
            let list = try device.list(old).id
            try device.store.edit { try $0.lists.rename(list, to: new) }
            try device.sync()
        }
        try syncBoth()
        #expect(try desk.list("Work").account != nil)
    }

    @Test func tagsWithCommasAndSemicolonsStayApart() throws {
        try desk.edit("a") { $0.tags = ["a,b", "c;d", "e\\", "f"] }
        try syncBoth()
        #expect(try laptop["a"].tags == ["a,b", "c;d", "e\\", "f"])
    }

    @Test func notesMergeByLine() throws {
        try desk.edit("a") { $0.notes = "one\ntwo\nthree\nfour" }
        try syncBoth()
        try desk.edit("a") { $0.notes = "ONE\ntwo\nthree\ndesk" }
        try laptop.edit("a") { $0.notes = "one\ntwo\nmore\nthree\nlaptop" }
        try syncBoth()
        #expect(try desk["a"].notes == "ONE\ntwo\nmore\nthree\nlaptop\ndesk")
    }

    @Test(arguments: [false, true])
    func anEditBeatsADeletion(isDeletedFirst: Bool) throws {
        let (deleter, editor) = isDeletedFirst ? (desk, laptop) : (laptop, desk)
        try deleter.remove("a", "b", "c")
        try editor.edit("a") { $0.notes = "Wanted" }
        try editor.add("Under", under: "b")
        try editor.add("d", "e", "f")
        try desk.sync()
        try laptop.sync(.acceptDeletions)
        try syncBoth()
        #expect(try desk.titles.sorted() == ["Under", "a", "b", "d", "e", "f"])
        #expect(try desk["a"].notes == "Wanted" && desk["Under"].parent == desk["b"].id)
        #expect(try desk.trash == ["c"] && laptop.trash == ["c"])
    }

    @Test func anEditOfWhatRowanDoesNotReadBeatsADeletionToo() throws {
        try server.change("a", "SUMMARY:a", to: "SUMMARY:a\r\nLOCATION:Shop")
        try server.change("b", "X-APPLE-SORT-ORDER:100", to: "X-APPLE-SORT-ORDER:5")
        try desk.remove("a", "b")
        try desk.store.edit { try $0.emptyTrash() }
        try desk.sync()
        #expect(try desk.titles == ["a", "c"] && server.uids() == ["a", "c"])
    }

    @Test func anEditBringsBackADeletedList() throws {
        let list = try desk.list().id
        try desk.store.edit { try $0.lists.remove(list) }
        try server.change("b", "SUMMARY:b", to: "SUMMARY:Wanted")
        try desk.sync()
        #expect(try desk.titles == ["Wanted"] && server.titles() == ["Wanted"])
    }

    @Test func twoMovesThatMakeARingEndAsATree() throws {
        try desk.move("a", to: .inside(desk["b"].id))
        try laptop.move("b", to: .inside(laptop["a"].id))
        try syncBoth()
        #expect(try desk["b"].parent == desk["a"].id && desk["a"].parent == nil)
    }

    @Test func aSubtaskWaitsForItsParent() throws {
        try server.put("child", "SUMMARY:Child", "RELATED-TO:12345")
        try desk.sync()
        try desk.edit("Child") { $0.priority = .low }
        try desk.sync()
        #expect(server.lines(of: "child").contains("RELATED-TO:12345"))
        try server.put("12345", "SUMMARY:Parent")
        #expect(try desk.sync().sent == 0)
        #expect(try desk["Child"].parent == desk["Parent"].id)

        try desk.add("Sibling", under: "Parent")
        try desk.sync()
        #expect(
            try server.lines(of: desk["Sibling"].id.text).contains(
                "RELATED-TO;RELTYPE=PARENT:12345"))
        try server.remove("Work/12345.ics")
        #expect(try desk.sync().sent == 0)
        #expect(try desk.trash == ["Parent"] && desk["Child"].parent == nil)
    }

    @Test func oneMoveWritesOneTask() throws {
        try desk.move("c", to: .after(desk["a"].id))
        #expect(try desk.sync().sent == 1)
        try laptop.sync()
        #expect(try laptop.titles == ["a", "c", "b"])
    }

    @Test func aPullIsNoStepAndUndoLeavesIt() throws {
        try desk.edit("a") { $0.priority = .high }
        try desk.sync()
        try server.change("a", "SUMMARY:a", to: "SUMMARY:Pulled")
        try server.remove("Work/b.ics")
        try desk.sync()
        #expect(try desk.store.revert(.undo)?.summary == "Changed “a”")
        #expect(try desk.store.revert(.undo) == nil)
        try desk.sync()
        #expect(try desk["Pulled"].priority == .none && desk.trash == ["b"])
        #expect(
            server.titles() == ["Pulled", "c"] && !server.lines(of: "a").contains("PRIORITY:1"))
    }

    @Test func oneUIDInTwoListsIsTwoTasks() throws {
        try server.addList("Other")
        try server.put("a", in: "Other", "SUMMARY:Copy")
        try desk.sync()
        try desk.edit("Copy") { $0.priority = .low }
        #expect(try desk.sync().sent == 1)
        #expect(
            server.titles() == ["a", "b", "c"]
                && server.lines(of: "a", in: "Other").contains("PRIORITY:9"))
    }

    @Test func aMoveThatWasSeenHalfDoneDoublesNothing() throws {
        try server.addList("Other")
        try server.put("a", in: "Other", "SUMMARY:a")
        try desk.sync()
        let original = try #require(
            try desk.tasks.first { try $0.title == "a" && $0.section == desk.list().id })
        try desk.store.edit { try $0.update([original.id]) { $0.title = "Edited" } }
        try server.remove("Work/a.ics")
        try desk.sync()
        #expect(try desk.titles.sorted() == ["Edited", "b", "c"])
        #expect(server.titles() == ["b", "c"] && server.titles(in: "Other") == ["Edited"])
    }
}

@Suite struct PlainMergeTests {
    /// Each side edits lines of its own half, so the right result is known.
    @Test(arguments: 1...40)
    func editsInDifferentPassagesAllStay(seed: Int) {
        var random = SeededGenerator(seed: seed)
        func edited(_ lines: [String], _ side: String) -> [String] {
            lines.flatMap { random.pick([[$0], [$0], [], [side + $0], [$0, side + $0]]) }
        }
        let (top, bottom) = ((0..<5).map { "t\($0)" }, (0..<5).map { "b\($0)" })
        let (newTop, newBottom) = (edited(top, "local "), edited(bottom, "remote "))
        func text(_ first: [String], _ second: [String]) -> String {
            (first + ["-"] + second).joined(separator: "\n")
        }
        #expect(
            LineMerge.merge(text(newTop, bottom), text(top, newBottom), base: text(top, bottom))
                == text(newTop, newBottom))
    }

    @Test func notesThatAreTooLongAreNotMerged() {
        #expect(LineMerge.merge(String(repeating: "a\n", count: 5000), "b", base: "") == nil)
    }

    @Test(arguments: 1...60)
    func ranksFollowAnyMovesWithin32Bits(seed: Int) {
        var random = SeededGenerator(seed: seed)
        let start = random.pick([0, -5, Int(Int32.max) - 3000])
        var members = (0..<12).map {
            Ranking.Member(
                task: UUID(), uid: "\(100 + $0)", rank: start + $0 / random.pick([1, 1, 50]))
        }
        .sorted { $0.precedes($1) }
        for step in 0..<20 {
            let moved =
                random.chance(0.3)
                ? Ranking.Member(task: UUID(), uid: "new \(step)", rank: nil)
                : members.remove(at: random.int(0..<members.count))
            members.insert(moved, at: random.int(0..<members.count + 1))
            let ranks = Ranking.ranks(for: members, changed: [moved.task], first: 0)
            for index in members.indices { members[index].rank = ranks[index] }
            #expect(zip(members, members.dropFirst()).allSatisfy { $0.precedes($1) })
            #expect(ranks.allSatisfy { Int32(exactly: $0) != nil })
        }
    }
}
