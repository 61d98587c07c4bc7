import Foundation
import Testing

@testable import TaskCore

/// Lists, their sections, tags and saved searches.
struct ListEditTests {
    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
        for name in ["Work", "Home"] { try scratch.addList(name) }
    }

    private func refusal(_ body: (TaskEditor) throws -> Void) -> TaskError? {
        do { try scratch.store.edit(body) } catch { return error as? TaskError }
        return nil
    }

    private func save(_ query: String) throws {
        try scratch.store.edit { try $0.searches.add(SavedSearch(name: "Mine", query: query)) }
    }

    @Test func listsAreColouredOrderedAndArchived() throws {
        #expect(try scratch.directory.lists.map(\.colour) == [nil, .blue, .green])
        let before = try scratch.directory
        try scratch.store.edit {
            try $0.lists.move(scratch.list("Home"), before: ListRecord.defaultID)
            try $0.lists.move(ListRecord.defaultID, before: nil)
            try $0.lists.setColour(.red, of: scratch.list("Work"))
            try $0.lists.setArchived(scratch.list("Work"), true)
        }
        let lists = try scratch.directory.lists
        #expect(lists.map(\.name) == ["Home", "Work", "Tasks"])
        #expect(lists[1].colour == .red && lists.map(\.isArchived) == [false, true, false])
        try scratch.store.revert(.undo)
        #expect(try scratch.directory == before)
    }

    @Test func namesDifferAndTheDefaultListStays() throws {
        let work = try scratch.list("Work")
        try scratch.add("a #Work/Soon")
        #expect(refusal { try $0.lists.add(ListRecord(name: " WORK ")) } == .listExists("Work"))
        #expect(refusal { try $0.lists.add(ListRecord(name: "\n")) } == .emptyName)
        #expect(refusal { try $0.lists.rename(work, to: "home") } == .listExists("Home"))
        #expect(refusal { try $0.lists.rename(work, to: "soon") } == .nameOfItsList("soon"))
        #expect(refusal { try $0.lists.remove(ListRecord.defaultID) } == .defaultListIsFixed)
        #expect(
            refusal { try $0.lists.setArchived(ListRecord.defaultID, true) } == .defaultListIsFixed)
        #expect(refusal { try $0.lists.rename(work, to: "WORK") } == nil)
        #expect(try scratch.paths == ["WORK/Soon/a"])
    }

    @Test func sectionNamesDifferWithinAListOnly() throws {
        for line in ["a #Soon", "b #Work/Soon", "c #Home/Soon", "d #work/soon", "e #Work"] {
            try scratch.add(line)
        }
        #expect(
            try scratch.paths == ["Soon/a", "Work/e", "Work/Soon/b", "Work/Soon/d", "Home/Soon/c"])
        for (name, error) in [
            ("SOON", TaskError.sectionExists("Soon")), ("work", .nameOfItsList("work")),
        ] {
            let section = SectionRecord(name: name, list: try scratch.list("Work"))
            #expect(refusal { try $0.sections.add(section) } == error)
        }
    }

    @Test func inboxTakesATaskThatNamesItWhereverItIsTyped() throws {
        let first = try scratch.add("a #Soon").id
        try scratch.add("b #Inbox", at: .after(first))
        try scratch.add("c #Tasks", at: .inside(first))
        #expect(try scratch.paths == ["b", "Soon/a", "Soon/a/c"])
    }

    @Test func aSectionBecomesAListWithItsTasksAndItsTrash() throws {
        for line in ["a #Trip", "b #Trip", "c #Trip"] { try scratch.add(line) }
        try scratch.add("child", at: .inside(scratch.id("a")))
        try scratch.remove("b")
        let before = try StoredRows(scratch.store)
        try scratch.store.edit { try $0.sections.turnIntoList(scratch.section("Trip")) }
        try scratch.putBack("b")
        #expect(try scratch.paths == ["Trip/a", "Trip/a/child", "Trip/b", "Trip/c"])
        #expect(
            try scratch.tasks.map(\.section) == Array(repeating: scratch.list("Trip"), count: 4))
        #expect(try scratch.directory.sections(in: ListRecord.defaultID).map(\.name) == ["Inbox"])
        for _ in 1...2 { try scratch.store.revert(.undo) }
        #expect(try StoredRows(scratch.store) == before)
    }

    @Test func aSavedSearchFollowsItsList() throws {
        try save("#work #Work/Soon #Workshop work")
        try scratch.store.edit { try $0.lists.rename(scratch.list("Work"), to: "Day job") }
        #expect(try scratch.directory.searches[0].query == "#Day_job #Day_job/Soon #Workshop work")
    }

    @Test func tagsAreRenamedAndMergedInTheTrashAndInSearchesToo() throws {
        for line in ["a @call", "b @Call @Phone", "c @caller", "d @call"] { try scratch.add(line) }
        try scratch.remove("d")
        try save("@CALL @caller call")
        try scratch.store.edit { try $0.renameTag("call", to: "@ring") }
        #expect(try scratch.tasks.map(\.tags) == [["ring"], ["ring", "Phone"], ["caller"]])
        try scratch.store.edit { try $0.renameTag("ring", to: "phone") }
        #expect(try scratch.tasks.map(\.tags) == [["Phone"], ["Phone"], ["caller"]])
        #expect(try scratch.trash[0].tags == ["Phone"])
        #expect(try scratch.directory.searches[0].query == "@Phone @caller call")
        #expect(try scratch.store.revert(.undo)?.summary == "Merged “@ring” into “@Phone”")
        #expect(try scratch.directory.searches[0].query == "@ring @caller call")
        try scratch.store.edit { try $0.removeTag("RING") }
        #expect(try scratch.tasks.map(\.tags) == [[], ["Phone"], ["caller"]])
    }
}
