import Foundation
import Platform
import Testing

@testable import TaskCore

struct EditTests {
    @Test func refusesWhatIsPastALimit() throws {
        let scratch = try Scratch(String(repeating: "é", count: 10_000))
        let id = try scratch.tasks[0].id
        #expect(throws: TaskError.titleTooLong) {
            try scratch.add(String(repeating: "a", count: 10_001))
        }
        #expect(throws: TaskError.emptyTitle) { try scratch.add(" \n") }
        try scratch.store.edit {
            try $0.update([id]) { $0.notes = String(repeating: "n", count: 1 << 20) }
        }
        #expect(throws: TaskError.notesTooLong) {
            try scratch.store.edit { try $0.update([id]) { $0.notes += "n" } }
        }
    }

    @Test func subtasksGoThirtyTwoDeepAndNeverInACircle() throws {
        let scratch = try Scratch("top", "other")
        let (top, other) = (try scratch.id("top"), try scratch.id("other"))
        let deepest = try (1...32).reduce(top) {
            try scratch.add("level \($1)", at: .inside($0)).id
        }
        #expect(throws: TaskError.tooDeep) { try scratch.add("more", at: .inside(deepest)) }
        #expect(throws: TaskError.tooDeep) {
            try scratch.store.edit { try $0.move([top], to: .inside(other)) }
        }
        #expect(throws: TaskError.insideItself) {
            try scratch.store.edit { try $0.move([top], to: .after(deepest)) }
        }
    }

    @Test func inboxStaysAndNamesDiffer() throws {
        let store = try Scratch("a #Work")
        #expect(throws: TaskError.inboxIsFixed) {
            try store.store.edit { try $0.sections.remove(SectionRecord.inboxID) }
        }
        #expect(throws: TaskError.sectionExists("Work")) {
            try store.store.edit { try $0.sections.add(SectionRecord(name: "WORK")) }
        }
    }

    @Test func reopeningASubtaskReopensItsParent() throws {
        let scratch = try Scratch("parent")
        for title in ["a", "b"] { try scratch.add(title, at: .inside(scratch.id("parent"))) }
        try scratch.store.edit { try $0.complete([scratch.id("parent")]) }
        try scratch.store.edit { try $0.reopen([scratch.id("a")]) }
        #expect(try scratch.tasks.map(\.isDone) == [false, false, true])
    }

    @Test func orderHoldsWhenTheGapsRunOutAndFewRowsAreWritten() throws {
        let scratch = try Scratch("first", "last")
        let first = try scratch.id("first")
        var written = 0
        for number in 1...200 {
            try scratch.add("\(number)", at: .after(first))
            written += try scratch.store.changes(since: scratch.store.database.revision - 1).written
                .count
        }
        #expect(
            try scratch.tasks.map(\.title) == ["first"] + (1...200).reversed().map(String.init) + [
                "last"
            ])
        #expect(written < 1500)
    }

    @Test func undoGoesAThousandStepsBackAfterARestart() throws {
        let scratch = try Scratch()
        for number in 1...1005 { try scratch.add("\(number)") }
        let reopened = try TaskStore(path: scratch.store.path)
        try reopened.database.execute("PRAGMA synchronous = OFF")
        while try reopened.revert(.undo) != nil {}
        #expect(try scratch.tasks.count == 5)
        #expect(try reopened.revert(.redo)?.summary == "Added “6”")
    }

    @Test func anEditThatChangesNothingIsNoStep() throws {
        let scratch = try Scratch("a", "b")
        let (a, b) = (try scratch.id("a"), try scratch.id("b"))
        try scratch.store.edit { editor in
            try editor.update([a]) { $0.title = "a " }
            try editor.move([a], to: .before(b))
            try editor.move([b], to: .end(of: SectionRecord.inboxID))
        }
        #expect(try scratch.store.revert(.undo)?.summary == "Added “b”")
    }

    @Test func aStaleUndoButtonUndoesNothing() throws {
        let scratch = try Scratch("a")
        let stale = try scratch.store.changes(since: 0).undo
        try scratch.add("b")
        #expect(try scratch.store.revert(.undo, only: stale) == nil)
    }

    @Test func findsATaskByAnyUnambiguousPrefix() throws {
        try Scratch().store.edit { editor in
            for start in ["abc1", "abc2"] {
                try editor.add(
                    TaskRecord(
                        id: UUID(uuidString: start + "0000-1234-4000-8000-000000000000")!,
                        title: start))
            }
            #expect(try editor.task(withPrefix: "ABC2").title == "abc2")
            #expect(try editor.task(withPrefix: "abc10000-12").title == "abc1")
            #expect(throws: TaskError.ambiguousID("abc")) { try editor.task(withPrefix: "abc") }
            for text in ["", "abd", "%"] {
                #expect(throws: TaskError.unknownID(text)) { try editor.task(withPrefix: text) }
            }
        }
    }

    @Test func mergingUpdatesByIDAsOneStep() throws {
        let scratch = try Scratch("a #Work", "b #Work")
        try scratch.add("child", at: .inside(scratch.id("a")))
        let before = try scratch.store.document()
        let sections = [SectionRecord(name: "work"), SectionRecord(name: "Home")]
        var (moved, new) = (try scratch.task("a"), TaskRecord(title: "new"))
        (moved.title, moved.section, new.section) = ("A", sections[1].id, sections[0].id)
        let document = TaskDocument(sections: sections, tasks: [moved, new])

        let cancellation = Cancellation()
        #expect(throws: CancellationError.self) {
            try scratch.store.edit {
                try $0.merge(document, cancellation: cancellation) { done, _ in
                    if done > 0 { cancellation.cancel() }
                }
            }
        }
        #expect(try scratch.store.document() == before)
        #expect(
            try scratch.store.edit { try $0.merge(document) } == MergeResult(added: 1, updated: 1))
        #expect(try scratch.model().picture == " | b new | A >child")
        try scratch.store.revert(.undo)
        #expect(try scratch.store.document() == before)
    }
}
