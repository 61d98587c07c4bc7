import Foundation
import Testing

@testable import TaskCore

/// Undo and redo of steps that a write of another origin has overtaken.
struct UndoByFieldTests {
    @Test func aPulledDateOutlastsUndoAndRedoOfTheTitle() throws {
        let scratch = try Scratch("old")
        try scratch.change("old") { $0.title = "new" }
        try scratch.change("new", as: .sync) { $0.due = today }
        #expect(try scratch.store.revert(.undo)?.summary == "Changed “old”")
        #expect(try scratch.task("old").due == today)
        try scratch.change("old", as: .sync) { $0.notes = "pulled" }
        try scratch.store.revert(.redo)
        #expect(try scratch.task("new").due == today && scratch.task("new").notes == "pulled")
    }

    @Test(arguments: [HistoryStack.undo, .redo])
    func aFieldThatHasChangedSinceIsLeftAlone(stack: HistoryStack) throws {
        let scratch = try Scratch("a")
        try scratch.change("a") { ($0.notes, $0.priority) = ("mine", .high) }
        if stack == .redo { try scratch.store.revert(.undo) }
        try scratch.change("a", as: .sync) { $0.notes = "theirs" }
        try scratch.store.revert(stack)
        #expect(try scratch.task("a").notes == "theirs")
        #expect(try scratch.task("a").priority == (stack == .undo ? .none : .high))
    }

    @Test func aDayAndItsTimeAreOneField() throws {
        let scratch = try Scratch("a 2027-03-01 09:00")
        try scratch.change("a") { $0.dueAt = Due(text: "2027-03-01 10:00") }
        try scratch.change("a", as: .sync) { $0.due = day("2027-03-02") }
        try scratch.store.revert(.undo)
        #expect(try scratch.task("a").dueAt == Due(text: "2027-03-02 10:00"))
    }

    @Test func upkeepIsNoStepAndKeepsRedo() throws {
        let scratch = try Scratch("a")
        try scratch.remove("a")
        try scratch.add("b")
        try scratch.store.revert(.undo)
        scratch.clearTrash(afterDays: 31)
        #expect(try scratch.trash.isEmpty)
        #expect(try scratch.store.revert(.redo)?.summary == "Added “b”")
        try scratch.store.revert(.undo)
        #expect(try scratch.store.revert(.undo)?.summary == "Deleted “a”")
        #expect(try scratch.paths == ["a"])
    }

    @Test func undoingAnAddKeepsATaskThatWasEditedSince() throws {
        let scratch = try Scratch("a #Work")
        try scratch.change("a", as: .sync) { $0.notes = "pulled" }
        try scratch.store.revert(.undo)
        #expect(try scratch.paths == ["Work/a"] && scratch.task("a").notes == "pulled")
    }

    @Test func aPulledSubtaskOutlastsItsParentAndKeepsItsList() throws {
        let scratch = try Scratch()
        try scratch.addList("Work")
        let parent = try scratch.add("parent #Work/Soon").id
        try scratch.store.edit(origin: .sync) {
            try $0.add(TaskRecord(title: "child"), at: .inside(parent))
        }
        while try scratch.store.revert(.undo) != nil {}
        #expect(try scratch.paths == ["Work/Soon/child"])
        while try scratch.store.revert(.redo) != nil {}
        #expect(try scratch.paths == ["Work/Soon/parent", "Work/Soon/parent/child"])
    }

    @Test func undoingAMoveMakesNoCircle() throws {
        let scratch = try Scratch("a")
        let (a, b) = (try scratch.id("a"), try scratch.add("b", at: .inside(scratch.id("a"))).id)
        try scratch.store.edit { try $0.move([b], to: .after(a)) }
        try scratch.store.edit(origin: .sync) { try $0.move([a], to: .inside(b)) }
        try scratch.store.revert(.undo)
        #expect(try scratch.paths == ["b", "b/a"])
    }

    @Test func undoingAMoveNestsNoDeeperThanTheLimit() throws {
        let scratch = try Scratch("top")
        let moved = try scratch.add("moved", at: .inside(scratch.id("top"))).id
        try scratch.store.edit { try $0.move([moved], to: .end(of: SectionRecord.inboxID)) }
        _ = try scratch.store.edit(origin: .sync) { editor in
            try (1...32).reduce(moved) {
                try editor.add(TaskRecord(title: "\($1)"), at: .inside($0)).id
            }
        }
        try scratch.store.revert(.undo)
        #expect(try scratch.paths.count == 34)
        #expect(try scratch.paths.map { $0.count { $0 == "/" } }.max() == Limits.subtaskDepth)
    }

    @Test func aNameThatWasTakenMeanwhileComesBackWithANumber() throws {
        let scratch = try Scratch("a #Soon")
        let (list, section) = (try scratch.addList("Work"), try scratch.section("Soon"))
        try scratch.store.edit {
            try $0.lists.rename(list, to: "Job")
            try $0.sections.rename(section, to: "Later")
        }
        try scratch.addList("work", as: .sync)
        try scratch.store.edit(origin: .sync) { try $0.sections.add(SectionRecord(name: "soon")) }
        try scratch.store.revert(.undo)
        #expect(try scratch.directory.lists.map(\.name) == ["Tasks", "Work 2", "work"])
        #expect(try scratch.paths == ["Soon 2/a"])
    }

    @Test func aTaskThatSyncBroughtBackStaysOutOfTheTrash() throws {
        let scratch = try Scratch("a")
        let task = try scratch.task("a")
        try scratch.remove("a")
        try scratch.store.edit { try $0.emptyTrash() }
        try scratch.store.edit(origin: .sync) { try $0.add(task) }
        try scratch.store.revert(.undo)
        #expect(try scratch.paths == ["a"])
    }
}
