import Foundation
import Platform
import TestSupport
import Testing

@testable import TaskCore
@testable import TaskSync

/// Deletions that sync asks about first.
@Suite struct GuardTests {
    let titles = ["a", "b", "c", "d", "e", "f"]
    let server: TestServer
    let desk: Device

    init() throws {
        server = try TestServer(with: titles)
        desk = try Device(server)
    }

    @Test func aFewDeletionsGoToTheTrash() throws {
        for title in ["a", "b"] { try server.remove("Work/\(title).ics") }
        try desk.sync()
        #expect(try desk.trash == ["a", "b"])
    }

    @Test(arguments: [SyncQuestion.Answer.keep, .acceptDeletions])
    func manyAreHeldUntilTheUserDecides(answer: SyncQuestion.Answer) throws {
        for title in titles.dropLast() { try server.remove("Work/\(title).ics") }
        let question = "5 tasks of “Work” have vanished from the server. They are still here."
        #expect(try desk.trySync() == question)
        // They stay held, though they are now the smaller part.
        try desk.add("1", "2", "3", "4", "5", "6", "7")
        try desk.edit("a") { $0.notes = "Edited" }
        for _ in 1...2 { #expect(try desk.trySync() == question) }
        #expect(try desk.trash == [] && server.uids().count == 8)
        try desk.sync(answer)
        #expect(try desk.trash == (answer == .keep ? [] : ["b", "c", "d", "e"]))
        #expect(try server.titles() == desk.titles.sorted())
    }

    @Test func theQuestionGoesWhenTheyComeBack() throws {
        try FileManager.default.moveItem(atPath: server.root + "/Work", toPath: server.home["away"])
        #expect(
            try desk.trySync() == "The list “Work” has vanished from the server. It is still here.")
        try server.addList("Work")
        #expect(try desk.trySync().hasPrefix("6 tasks"))
        try server.remove("Work")
        try FileManager.default.moveItem(atPath: server.home["away"], toPath: server.root + "/Work")
        #expect(try desk.sync().sent == 0)
        #expect(try desk.titles == titles)
    }

    @Test(arguments: [TestServer.Kind.scripted, .radicale])
    func aServerThatWasResetGetsItAllAgain(kind: TestServer.Kind) throws {
        let server = try TestServer(kind, with: titles)
        let (desk, laptop) = try (Device(server), Device(server))
        try server.remove("Work")
        for device in [desk, laptop] { #expect(try device.trySync().contains("has vanished")) }
        try desk.sync(.keep)
        #expect(try laptop.sync().sent == 0)
        #expect(try server.titles() == titles && laptop.titles == titles && laptop.trash == [])
    }

    @Test(arguments: [false, true])
    func aListWhoseDeletionIsAcceptedGoesToTheTrash(hasEdit: Bool) throws {
        try server.remove("Work")
        if hasEdit { try desk.edit("a") { $0.notes = "Wanted" } }
        try desk.sync(.acceptDeletions)
        #expect(try desk.titles == (hasEdit ? ["a"] : []) && desk.trash.count == (hasEdit ? 5 : 6))
        #expect(try desk.store.directory().lists.map(\.account) == (hasEdit ? [nil, nil] : [nil]))
        #expect(server.lists == [])
    }

    @Test(arguments: [SyncQuestion.Answer.keep, .acceptDeletions])
    func aRestoreSendsNoDeletionUnasked(answer: SyncQuestion.Answer) throws {
        let backups = Backups(ofStoreAt: desk.store.path)
        try backups.makeIfDue(of: desk.store)
        try desk.addList("Newer list")
        try desk.add("Newer")
        try desk.add("In the newer list", to: "Newer list")
        try desk.sync()
        try backups.restore(backups.all[0], into: desk.store)
        #expect(
            try desk.trySync() == """
                The restored backup lacks or changes 1 task of “Work”. The server still has it as it was.
                In the restored backup, the account has no list “Newer list”. It is still on the server.
                """)
        #expect(try server.takeRequests().allSatisfy { $0["method"] != "DELETE" })
        try desk.sync(answer)
        #expect(
            try desk.titles == titles + (answer == .keep ? ["Newer", "In the newer list"] : []))
        #expect(try Device(server).outline() == desk.outline())
    }

    @Test(arguments: [SyncQuestion.Answer.keep, .acceptDeletions])
    func aRestoreTakesBackNoEditUnasked(answer: SyncQuestion.Answer) throws {
        try desk.add("Bins every day")
        try desk.sync()
        let backups = Backups(ofStoreAt: desk.store.path)
        try backups.makeIfDue(of: desk.store)
        let old = try desk.outline()
        try server.change("a", "SUMMARY:a", to: "SUMMARY:Phone\r\nDESCRIPTION:Precious")
        try desk.complete("Bins")
        try desk.move("c", to: .inside(desk["b"].id))
        try desk.sync()
        let new = try desk.outline()
        try backups.restore(backups.all[0], into: desk.store)
        #expect(try desk.trySync().hasPrefix("The restored backup lacks or changes 4 tasks"))
        #expect(try Device(server).outline() == new)
        try desk.sync(answer)
        for device in [desk, try Device(server)] {
            #expect(try device.outline().changes(from: answer == .keep ? new : old) == [])
        }
    }

    @Test func listsJoinUpAfterAChangeOfHostAndAfterAnImport() throws {
        try desk.addList("Own")
        try desk.add("Mine #Section", to: "Own")
        try desk.sync()
        let (outline, new) = try (desk.outline(), Device())
        _ = try desk.syncer.remove(desk.account)
        let document = try desk.store.document()
        try new.store.edit { try $0.merge(document) }
        for device in [desk, new] {
            try device.signIn(
                to: server.url.replacingOccurrences(of: "127.0.0.1", with: "localhost"))
            try device.sync()
            #expect(try device.outline().changes(from: outline) == [] && device.tasks.count == 7)
            #expect(try device.status.conflicts == [])
        }
    }

    @Test func undoingTheRestoreEndsTheQuestion() throws {
        let backups = Backups(ofStoreAt: desk.store.path)
        try backups.makeIfDue(of: desk.store)
        try desk.add("Newer")
        try desk.sync()
        try backups.restore(backups.all[0], into: desk.store)
        #expect(try desk.trySync() != "")
        try desk.store.revert(.undo)
        #expect(try desk.sync().sent == 0)
        try desk.store.revert(.redo)
        #expect(try desk.trySync().hasPrefix("The restored backup lacks or changes 1 task"))
        #expect(server.titles().contains("Newer"))
    }

    @Test func aSectionThatBecomesAListStaysOnTheServer() throws {
        try desk.add("Paint #House")
        try desk.sync()
        let section = try desk["Paint"].section
        try desk.store.edit { try $0.sections.turnIntoList(section) }
        try desk.sync()
        #expect(try Device(server)["Paint"].section != desk.list().id && server.lists.count == 2)
    }

    @Test func anImportTakesNoTaskOffItsServer() throws {
        try desk.add("Child", under: "a")
        try desk.sync()
        var tasks = try [desk["Child"], desk["b"]]
        for index in tasks.indices {
            (tasks[index].section, tasks[index].parent) = (SectionRecord.inboxID, nil)
            tasks[index].notes = "Imported"
        }
        let namesake = ListRecord(name: "work")
        var new = TaskRecord(title: "New")
        new.section = namesake.id
        let document = TaskDocument(lists: [namesake], tasks: tasks + [new])
        #expect(try desk.store.edit { try $0.merge(document) } == MergeResult(added: 1, updated: 2))
        try desk.sync()
        #expect(server.titles() == ["Child", "New"] + titles)
        #expect(
            try desk["Child"].parent == desk["a"].id
                && server.lines(of: "b").contains("DESCRIPTION:Imported"))
    }

    @Test func aCalendarThatStayedForItsEventsComesBackWithANewTask() throws {
        let event =
            "BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nUID:party\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"
        try server.write(event, to: "Work/party.ics")
        let list = try desk.list().id
        try desk.store.edit { try $0.lists.setAccount(nil, of: list) }
        for _ in 1...2 { try desk.sync() }
        #expect(try server.uids() == ["party"] && desk.store.directory().lists.count == 2)
        try server.put("phone", "SUMMARY:From the phone")
        try desk.sync()
        #expect(try desk["From the phone"].section != list && server.uids() == ["party", "phone"])
    }

    @Test func aRemovedAccountLeavesBothSidesAndFindsItsListsAgain() throws {
        try server.takeRequests()
        _ = try desk.syncer.remove(desk.account)
        try desk.remove("a")
        try desk.edit("b") { $0.priority = .high }
        try desk.sync()
        #expect(try desk.list().account == nil && server.takeRequests() == [])
        try server.change("b", "SUMMARY:b", to: "SUMMARY:B")
        try desk.signIn(to: server.url)
        try desk.sync()
        #expect(try desk.titles == ["a", "B", "c", "d", "e", "f"] && desk["B"].priority == .high)
        #expect(
            try desk.store.directory().lists.count == 2
                && Device(server).outline() == desk.outline())
    }

    @Test func aListMovesBetweenAccountsInOneRound() throws {
        let other = try TestServer(.scripted)
        try desk.signIn(to: other.url)
        let (list, second) = try (desk.list().id, desk.account.id)
        try desk.store.edit { try $0.lists.setAccount(second, of: list) }
        other.stop()
        #expect(try desk.trySync().contains("Can’t reach") && server.titles() == titles)
        try other.start()
        try desk.sync()
        #expect(server.lists == [] && other.titles(in: other.lists[0]) == titles)
    }

    @Test func theDefaultListIsTheDefaultListOfANewDeviceToo() throws {
        try desk.add("Inbox task", to: "Tasks")
        let account = desk.account.id
        try desk.store.edit { try $0.lists.setAccount(account, of: ListRecord.defaultID) }
        try desk.sync()
        #expect(try Device(server)["Inbox task"].section == SectionRecord.inboxID)
        let used = try Device()
        try used.add("Private", to: "Tasks")
        try used.signIn(to: server.url)
        #expect(try used.sync().sent == 0)
        #expect(
            try used.store.directory().lists.map(\.name).sorted() == ["Tasks", "Tasks", "Work"])
        let (other, second) = try (
            used.store.directory().list(holding: used["Inbox task"].section).id, used.account.id
        )
        try used.store.edit {
            try $0.lists.rename(other, to: "Desk")
            try $0.lists.setAccount(second, of: ListRecord.defaultID)
        }
        try used.sync()
        #expect(Set(server.lists.map(server.titles)) == [["Inbox task"], ["Private"], titles])
    }
}
