import Foundation
import TestSupport
import Testing

@testable import TaskCore
@testable import TaskSync

@Suite struct RealServerTests {
    static let kinds: [TestServer.Kind] = [.radicale, .xandikos]

    @Test(arguments: kinds)
    func allOfAListTravels(kind: TestServer.Kind) throws {
        let server = try TestServer(kind)
        let desk = try Device(server)
        let list = try desk.addList("Home & <Garden>")
        try desk.add(
            "Plain", "Größe; “a, b” 🌱 <b> !low @tools @shed", "Dentist 2027-03-12 09:30 !high",
            "Water every mon, fri at 20:00 #Beds", "Rent 1st of every month #Money",
            "Prune starting 2027-04-01 #Beds", "Midnight", "Abroad", to: "Home & <Garden>")
        try desk.add("Buy a can", "Fill it", under: "Water")
        try desk.add("At the tap", under: "Fill it")
        try desk.edit("Dentist") {
            $0.notes = "First line\n\n  second: a, b; c"
            $0.start = Day(iso: "2027-03-01")
            $0.reminders = [.before(minutes: 30), Reminder(at: due("2027-03-11 18:00"))]
        }
        try desk.edit("Midnight") { $0.dueAt = due("2027-05-01 00:00") }
        try desk.edit("Abroad") { $0.dueAt = due("2027-05-01 08:15 Asia/Tokyo") }
        try desk.complete("Buy a can")
        try desk.move("Abroad", to: .before(desk["Plain"].id))
        // Xandikos keeps no property that it doesn't know, and so no order of sections.
        let keepsSections = kind == .radicale
        if keepsSections {
            try desk.store.edit { try $0.sections.add(SectionRecord(name: "Empty", list: list)) }
        }
        #expect(try desk.sync().sent == 11)

        let laptop = try Device(server)
        #expect(
            try laptop.outline(withSections: keepsSections)
                == desk.outline(withSections: keepsSections))
        #expect(try laptop.titles.count == 11)
        #expect(try laptop["Dentist"].id == desk["Dentist"].id)

        try laptop.complete("Water")
        try laptop.edit("Dentist") {
            ($0.dueAt, $0.start, $0.reminders, $0.notes) = (nil, nil, [], "")
        }
        try laptop.remove("Midnight")
        try laptop.move("Plain", to: .inside(laptop["Rent"].id))
        let copy = try laptop.list("Home & <Garden>").id
        try laptop.store.edit { try $0.lists.rename(copy, to: "Garden") }
        try laptop.sync()
        try desk.sync()
        #expect(
            try desk.outline(withSections: keepsSections)
                == laptop.outline(withSections: keepsSections))
        #expect(try desk["Dentist"].due == nil)
        #expect(try desk.trash == ["Midnight"])
        for device in [desk, laptop] {
            let report = try device.sync()
            #expect((report.received, report.sent) == (0, 0))
        }
    }

    @Test(arguments: kinds)
    func aTaskMovesBetweenListsAndAListLeaves(kind: TestServer.Kind) throws {
        let server = try TestServer(kind)
        let desk = try Device(server)
        try desk.addList("Work")
        let other = try desk.addList("Other")
        try desk.add("Parent", "Stays")
        try desk.add("Child", under: "Parent")
        try desk.sync()
        let laptop = try Device(server)
        try laptop.edit("Child") { $0.priority = .high }
        try desk.move("Parent", to: .end(of: other))
        for device in [desk, laptop, desk] { try device.sync() }
        #expect(try desk.outline() == laptop.outline())
        #expect(try desk["Child"].priority == .high && desk["Child"].section == other)
        #expect(try laptop.trash == [])

        try desk.store.edit { try $0.lists.setAccount(nil, of: other) }
        try desk.sync()
        try desk.sync()
        #expect(try desk.store.directory().lists.map(\.name) == ["Tasks", "Work", "Other"])
        #expect(try desk.titles == ["Stays", "Parent", "Child"])
        #expect(try Device(server).titles == ["Stays"])
    }

    @Test func radicaleKeepsColoursAndTheOrderOfSections() throws {
        let server = try TestServer(.radicale, with: [])
        let (desk, laptop) = try (Device(server), Device(server))
        try desk.add("One #A", "Two #B", "Three #C")
        for device in [desk, laptop] { try device.sync() }
        let (a, c, list) = try (desk["One"].section, desk["Three"].section, desk.list().id)
        try desk.store.edit {
            try $0.sections.move(c, to: 0)
            try $0.sections.rename(a, to: "First")
            try $0.lists.setColour(.brown, of: list)
        }
        try laptop.add("Four #D")
        for device in [desk, laptop, desk] { try device.sync() }
        #expect(
            try laptop.outline().filter { $0.hasPrefix("##") }.sorted() == [
                "## ", "## B", "## C", "## D", "## First",
            ])
        #expect(try laptop.titles.filter { $0 != "Four" } == ["Three", "One", "Two"])
        #expect(try laptop.outline() == desk.outline())
        #expect(try laptop.list().colour == .brown)
    }

    @Test(arguments: kinds)
    func todomanAndRowanEditTheSameTasks(kind: TestServer.Kind) throws {
        let server = try TestServer(kind)
        let desk = try Device(server)
        try desk.addList("Work")
        try desk.add("From Rowan 2027-03-12 #Later", "Daily every day")
        try desk.sync()

        let phone = try Todoman(server)
        #expect(try phone.open().keys.sorted() == ["Daily", "From Rowan"])
        try phone.run(
            "new", "--list", "Work", "--priority", "medium", "--location", "Shop", "--due",
            "2027-04-02", "From todoman")
        try phone.run("edit", "--priority", "high", phone.open()["From Rowan"]!)
        try phone.run("done", phone.open()["Daily"]!)
        try desk.edit("From Rowan") { $0.title = "Renamed" }
        try phone.sync()
        try desk.sync()
        #expect(try desk["Renamed"].priority == .high)
        #expect(try desk["From todoman"].due == Day(iso: "2027-04-02"))
        #expect(
            try desk.tasks.filter { $0.title == "Daily" }.map(\.isDone).sorted { !$0 && $1 } == [
                false, true,
            ])

        try desk.edit("From todoman") { $0.title = "Edited" }
        try desk.complete("Renamed")
        try desk.sync()
        try phone.sync()
        #expect(try phone.open().keys.sorted() == ["Daily", "Edited"])
        #expect(try phone.run("--porcelain", "list").contains("Shop"))
    }

    /// Radicale's ctag is then what it was before the task came.
    @Test func aNewTaskThatIsDeletedElsewhereGoesToo() throws {
        let server = try TestServer(.radicale, with: ["a"])
        let desk = try Device(server)
        try desk.add("Brief")
        try desk.sync()
        try server.remove("Work/\(desk["Brief"].id.text).ics")
        try desk.sync()
        #expect(try desk.trash == ["Brief"])
    }
}

/// The other client: todoman on a folder, which vdirsyncer keeps in step with the server.
private struct Todoman {
    let home: ScratchHome

    init(_ server: TestServer) throws {
        home = try ScratchHome()
        try """
        [general]
        status_path = "~/status"
        [pair tasks]
        a = "local"
        b = "remote"
        collections = ["from b"]
        metadata = ["displayname"]
        [storage local]
        type = "filesystem"
        path = "~/lists"
        fileext = ".ics"
        [storage remote]
        type = "caldav"
        url = "\(server.url)"
        username = "test"
        password = "secret"
        """.write(toFile: home["vdirsyncer"], atomically: false, encoding: .utf8)
        try "path = '~/lists/*'\ndate_format = '%Y-%m-%d'\ndefault_due = 0\n"
            .write(toFile: home["todoman.py"], atomically: false, encoding: .utf8)
        try vdirsyncer("discover")
        try vdirsyncer("metasync")
        try sync()
    }

    func sync() throws { try vdirsyncer("sync") }

    @discardableResult
    func run(_ arguments: String...) throws -> String {
        let outcome = try home.run(
            "todoman", arguments, environment: ["TODOMAN_CONFIG": home["todoman.py"]])
        try #require(outcome.status == 0, "\(outcome.errors)")
        return outcome.output
    }

    /// The numbers of the open tasks, by their titles.
    func open() throws -> [String: String] {
        struct Listed: Decodable {
            let id: Int
            let summary: String
        }
        let all = try JSONDecoder().decode(
            [Listed].self, from: Data(run("--porcelain", "list").utf8))
        return Dictionary(uniqueKeysWithValues: all.map { ($0.summary, String($0.id)) })
    }

    private func vdirsyncer(_ command: String) throws {
        let outcome = try home.run("vdirsyncer", ["-c", "vdirsyncer", command], input: "y\ny\n")
        try #require(outcome.status == 0, "\(outcome.errors)")
    }
}
