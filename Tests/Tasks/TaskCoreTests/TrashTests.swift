import Foundation
import Testing

@testable import TaskCore

struct TrashTests {
    let scratch: Scratch
    let all = ["Work/Soon/a", "Work/Soon/b", "Work/Soon/b/x", "Work/Soon/b/y", "Work/Soon/c"]

    init() throws {
        scratch = try Scratch()
        try scratch.addList("Work")
        for title in ["a", "b", "c"] { try scratch.add(title + " #Work/Soon") }
        for title in ["x", "y"] { try scratch.add(title, at: .inside(scratch.id("b"))) }
    }

    private func removeList() throws {
        try scratch.store.edit { try $0.lists.remove(scratch.list("Work")) }
    }

    @Test func aTaskComesBackToItsPlaceWithTheSubtasksThatWentWithIt() throws {
        for title in ["x", "b"] { try scratch.remove(title) }
        try scratch.putBack("b")
        #expect(try scratch.paths == all.filter { !$0.hasSuffix("x") })
        try scratch.putBack("x")
        #expect(try scratch.paths == all)
    }

    @Test func aSubtaskBringsBackItsParentSectionAndListAndNoMore() throws {
        try removeList()
        #expect(try scratch.paths == [] && scratch.directory.lists.count == 1)
        try scratch.putBack("y")
        #expect(try scratch.paths == ["Work/Soon/b", "Work/Soon/b/y"])
    }

    @Test func aParentThatIsChosenAfterItsSubtaskStillBringsTheOthers() throws {
        try scratch.remove("b")
        try scratch.putBack("x", "b")
        #expect(try scratch.paths == all)
    }

    @Test func aSectionThatHasTakenTheNameTakesTheTask() throws {
        try scratch.store.edit { try $0.sections.remove(scratch.section("Soon")) }
        try scratch.add("new #Work/soon")
        try scratch.putBack("x")
        #expect(try scratch.paths == ["Work/soon/new", "Work/soon/b", "Work/soon/b/x"])
        #expect(try StoredRows(scratch.store).faults == [])
    }

    @Test func aListWhoseNameIsTakenGetsANumber() throws {
        try removeList()
        try scratch.addList("Work")
        try scratch.putBack("a")
        #expect(try scratch.paths == ["Work 2/Soon/a"])
    }

    @Test func whatIsThereCannotBeEditedOrAddedTo() throws {
        let id = try scratch.id("b")
        try scratch.remove("b")
        #expect(throws: TaskError.taskGone) { try scratch.add("z", at: .inside(id)) }
        #expect(throws: TaskError.taskGone) {
            try scratch.store.edit { try $0.update([id]) { $0.title = "z" } }
        }
    }

    @Test func itKeepsThingsForThirtyDays() throws {
        try scratch.add("kept")
        try removeList()
        scratch.clearTrash(afterDays: 29.9)
        #expect(try scratch.trash.count == 5)
        scratch.clearTrash(afterDays: 30.1)
        let rows = try StoredRows(scratch.store)
        #expect(rows.tasks.map(\.title) == ["kept"])
        #expect(rows.lists.map(\.name) + rows.sections.map(\.name) == ["Tasks", "Inbox"])
    }

    @Test func aTaskThatSeemsYoungerKeepsAllThatHoldsIt() throws {
        try scratch.add("deep", at: .inside(scratch.id("x")))
        try removeList()
        // As if the clock had been a week ahead when it was deleted.
        try scratch.store.database.run(
            "UPDATE tasks SET trashed = trashed + 7 * 86400000 WHERE title = 'deep'")
        scratch.clearTrash(afterDays: 31)
        try scratch.putBack("deep")
        #expect(try scratch.paths.last == "Work/Soon/b/x/deep" && scratch.trash == [])
    }

    @Test func emptyingAndDeletingForGoodCanBeUndone() throws {
        for title in ["a", "b"] { try scratch.remove(title) }
        try scratch.store.edit { try $0.deleteForGood([scratch.trashed("b"), scratch.id("c")]) }
        #expect(try scratch.trash.map(\.title) == ["a"])
        try scratch.store.edit { try $0.emptyTrash() }
        #expect(try scratch.trash == [] && scratch.paths == ["Work/Soon/c"])
        for _ in 1...2 { try scratch.store.revert(.undo) }
        #expect(try scratch.trash.map(\.title) == ["a", "b", "x", "y"])
    }
}
