import Foundation
import Platform
import TestSupport
import Testing

@testable import TaskCore

extension Scratch {
    func model(
        of place: Place, search: String = "", _ change: (inout ViewOptions) -> Void = { _ in }
    )
        throws -> TaskListModel
    {
        try model {
            $0 = ViewOptions(place: place, search: search, today: today)
            change(&$0)
        }
    }

    func rearrange(
        _ titles: String..., in place: Place, as look: (inout ViewOptions) -> Void = { _ in },
        _ plan: ([RowPosition], TaskListModel) -> Rearrangement
    ) throws -> String {
        let model = try model(of: place, look)
        try store.edit(plan(model.positions(of: titles.map(id)), model).apply)
        return try self.model(of: place, look).picture
    }
}

extension TaskListModel {
    func content(_ title: String) throws -> RowContent {
        try #require(groups.flatMap(\.rows).compactMap(content).first { $0.task.title == title })
    }
}

struct PlaceTests {
    @Test func todayHasOverdueDueAndStartingTasks() throws {
        let scratch = try Scratch(
            "plain today", "late today 17:00", "early today 08:00", "old 2027-01-02",
            "next tomorrow",
            "begins", "began", "ticked 2027-01-03", "long 2027-01-03")
        try scratch.change("begins") { $0.start = today }
        try scratch.change("began") { $0.start = today.adding(days: -1) }
        try scratch.change("ticked") { $0.completed = Timestamp(noonOf: today) }
        try scratch.change("long") { $0.completed = Timestamp(noonOf: today.adding(days: -1)) }
        let model = try scratch.model(of: .today)
        #expect(model.picture == "old | early late plain begins")
        #expect(try model.census.today == 5 && model.overdue == [scratch.id("old")])
        #expect(model.groups.map(\.header.offer) == [.moveToToday, nil])
        model.options.showsDone = true
        #expect(model.picture == "old | ticked early late plain begins")
    }

    @Test func aDoneTaskIsNeverOverdue() throws {
        let scratch = try Scratch("open 2027-01-02", "done 2027-01-01")
        try scratch.store.edit { try $0.complete([scratch.id("done")]) }
        let model = try scratch.model { $0.grouping = .due }
        #expect(model.picture == "open |  |  |  | done")
        #expect(model.groups.last?.header.id == .due(.earlier))
    }

    @Test func todayIsOrderedByHandAndLeavesTheListsAlone() throws {
        let scratch = try Scratch("a today", "b today 09:00", "c today #Other", "old 2027-01-01")
        func drop(_ title: String, _ group: Int, _ row: Int) throws -> String {
            try scratch.rearrange(title, in: .today) {
                Rearrangement(dropping: $0, at: RowPosition(group: group, row: row), on: $1)
            }
        }
        #expect(try drop("c", 1, 0) == "old | c b a")
        #expect(try drop("a", 0, 0) == "old | c b a")
        #expect(try drop("old", 1, 2) == "c b old a")
        #expect(try scratch.task("old").due == today)
        #expect(
            try scratch.rearrange("c", in: .today) { Rearrangement(moving: $0, .down, on: $1) }
                == "b c old a")
        #expect(try scratch.store.lastWritten(limit: 9) == [scratch.id("c")])
        #expect(try scratch.model().picture == "a b old | c")
        try scratch.add("new today 01:00")
        #expect(try scratch.model(of: .today).picture == "b c old a new")
    }

    @Test(arguments: 0..<3) func anyOrderOfTodayHolds(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        var order = (0..<6).map { "t\($0)" }
        let scratch = try Scratch()
        for title in order { try scratch.add(title + " today") }
        for _ in 0..<60 {
            // Mostly to the same gap, until that is used up.
            let (from, to) = (random.int(0..<6), random.chance(0.7) ? 1 : random.int(0..<7))
            let title = order.remove(at: from)
            order.insert(title, at: to > from ? to - 1 : to)
            let picture = try scratch.rearrange(title, in: .today) {
                Rearrangement(dropping: $0, at: RowPosition(group: 0, row: to), on: $1)
            }
            try #require(picture == order.joined(separator: " "))
        }
    }

    @Test(arguments: 0..<40) func upcomingsPeriodsCoverEveryDayOnce(daysLater: Int) {
        let now = today.adding(days: daysLater)
        let periods = (1...120).map { Period(upcoming: now.adding(days: $0), today: now) }
        for (ahead, period) in zip(1..., periods) {
            #expect(period.first <= now.adding(days: ahead) && period.first > now)
            #expect(Period(upcoming: period.first, today: now) == period)
        }
        #expect(periods.prefix(7).allSatisfy { $0.length == .day })
        #expect(periods.map(\.length.rawValue) == periods.map(\.length.rawValue).sorted())
        #expect(Set(Period.standing(after: now)) == Set(periods.filter { $0.length != .month }))
    }

    @Test func aDropOnADaySetsTheDateAndKeepsTheTime() throws {
        let scratch = try Scratch("timed tomorrow 09:30", "starts 2027-03-01", "far 2027-05-05")
        try scratch.change("starts") { $0.start = day("2027-01-14") }
        let model = try scratch.model(of: .upcoming)
        #expect(model.picture.hasPrefix("timed starts |") && model.picture.hasSuffix("| far"))
        #expect(model.groups.last?.header.id == .period(Period(day("2027-05-01"), length: .month)))
        _ = try scratch.rearrange("timed", "starts", "far", in: .upcoming) {
            Rearrangement(dropping: $0, at: RowPosition(group: 2, row: 0), on: $1)
        }
        #expect(
            try scratch.tasks.map { "\($0.start?.description ?? "-") \($0.dueAt!)" } == [
                "- 2027-01-16 09:30", "2027-01-16 2027-03-01", "- 2027-01-16",
            ])
        _ = try scratch.rearrange("far", in: .upcoming) { Rearrangement(moving: $0, .down, on: $1) }
        #expect(try scratch.task("far").due == day("2027-01-17"))
    }

    @Test(arguments: Grouping.allCases) func aStepInTodayOrUpcomingKeepsListAndPriority(
        grouping: Grouping
    ) throws {
        let scratch = try Scratch("a today !1", "mon monday !1", "wed in 7 days")
        try scratch.addList("Work")
        for line in ["b today #Work", "thu tomorrow #Work"] { try scratch.add(line) }
        let before = try scratch.tasks.map { [$0.section.text, $0.priority.name] }
        let step = { Rearrangement(moving: $0, .down, on: $1) }
        _ = try scratch.rearrange("a", in: .today, as: { $0.grouping = grouping }, step)
        _ = try scratch.rearrange("mon", "wed", in: .upcoming, as: { $0.grouping = grouping }, step)
        #expect(try scratch.tasks.map { [$0.section.text, $0.priority.name] } == before)
        #expect(try scratch.tasks.map { $0.due!.number - today.number } == [0, 6, 8, 0, 1])
    }

    @Test func aListComesBackWithItsEmptySectionsAndANumberFindsIt() throws {
        let scratch = try Scratch()
        let list = try scratch.addList("2027")
        try scratch.add("a", at: .end(of: list))
        try scratch.store.edit { try $0.sections.add(SectionRecord(name: "Later", list: list)) }
        try scratch.store.edit { try $0.lists.remove(list) }
        try scratch.putBack("a")
        #expect(try scratch.directory.sections(in: list).map(\.name) == ["2027", "Later"])
        #expect(try scratch.model(of: .today, search: "#2027").picture == "a")
        #expect(
            try scratch.model().completion(of: "#20", caret: 3, inSearch: false)?.choices.map(
                \.marker) == ["#2027/Later"])
    }

    @Test func aStartHidesATaskAndItsSubtasksUntilThen() throws {
        let scratch = try Scratch("a", "b @x")
        try scratch.add("sub", at: .inside(scratch.id("b")))
        try scratch.change("b") { $0.start = today.adding(days: 1) }
        let model = try scratch.model()
        #expect(model.picture == "a" && model.groups[0].header.openCount == 1)
        #expect(PlaceNotice(model) == .later(2, areShown: false))
        #expect(try scratch.model(of: Place(tag: "x")).picture == "")
        #expect(try scratch.model(of: .today, search: "b").picture == "b >sub")
        #expect(try scratch.model { $0.showsLater = true }.picture == "a b >sub")
        model.options.today = today.adding(days: 1)
        #expect(model.picture == "a b >sub" && PlaceNotice(model) == nil)
    }

    @Test func foldedSubtasksStillCount() throws {
        let scratch = try Scratch("a", "b")
        try scratch.add("x", at: .inside(scratch.id("a")))
        try scratch.add("y", at: .inside(scratch.id("x")))
        let model = try scratch.model()
        #expect(try ["a", "b"].map { try model.content($0).isFolded } == [false, nil])
        model.options.folded = [try scratch.id("a")]
        #expect(model.picture == "a b" && model.groups[0].header.openCount == 4)
        model.options = model.options(uncovering: try scratch.task("y"))
        #expect(model.picture == "a >x >>y b")
    }

    @Test func theLogbookAndTheTrashGoByDayTheLatestFirst() throws {
        let scratch = try Scratch("a", "b", "c", "d", "e")
        for (title, daysAgo, hour) in [("a", 400, 9), ("b", 0, 8), ("c", 0, 23)] {
            try scratch.change(title) {
                $0.completed =
                    Due(today.adding(days: -daysAgo), time: TimeOfDay(minutes: hour * 60)).moment
            }
        }
        #expect(try scratch.model(of: .logbook).picture == "c b | a")
        for title in ["d", "b"] { try scratch.store.edit { try $0.remove([scratch.id(title)]) } }
        #expect(try scratch.model(of: .logbook).picture == "c | a")
        #expect(try scratch.model(of: .trash).picture == "b d")
        #expect(try scratch.model(of: .trash, search: "d").picture == "d")
        #expect(try scratch.model(of: .today, search: "d").picture == "")
    }

    @Test(arguments: [
        ("#Work", "call mail | plan"), ("#work/next", "plan"), ("#Next", "other | plan"),
        ("#Work @phone !high", "call"), ("@phone", "home | call"), ("@pho", "home long | call"),
        ("!high !low", "call mail"), ("#Work friday", "mail"), ("friday", "friday"),
        ("by friday", "call mail"), ("due tomorrow", "call"), ("#Nowhere", ""),
        ("a #Work", "call mail | plan"),
    ])
    func aSearchSpeaksQuickAdd(query: String, found: String) throws {
        let scratch = try Scratch("home @phone", "long @phonebook", "friday", "other #Next")
        try scratch.addList("Work")
        for line in ["call #Work @phone !1 tomorrow", "mail #Work !3 friday", "plan #Work/Next"] {
            try scratch.add(line)
        }
        #expect(try scratch.model(of: .upcoming, search: query).picture == found)
        let saved = try scratch.store.edit {
            try $0.searches.add(SavedSearch(name: "S", query: query))
        }
        let titles = try scratch.model(of: .search(saved.id)).picture.split { " |".contains($0) }
        #expect(titles == found.split { " |".contains($0) })
    }

    @Test func aTaskThatIsAddedOrDroppedBelongsToThePlace() throws {
        let scratch = try Scratch("tagged @Phone")
        let work = try scratch.addList("Work")
        let search = try scratch.store.edit {
            try $0.searches.add(SavedSearch(name: "S", query: "#Work @new !high by friday"))
        }
        for place in [Place.today, .upcoming, .list(work), Place(tag: "phone"), .search(search.id)]
        {
            let model = try scratch.model(of: place)
            var draft = TaskDraft()
            draft.text = "typed"
            let dropped = try scratch.add("dropped").id
            let trashed = try scratch.add("trashed").id
            let typed = try scratch.store.edit { editor in
                try editor.remove([trashed])
                try editor.send(
                    [dropped, trashed], to: place, filing: model.filing(), today: today)
                return try editor.add(
                    draft.task(filedAs: model.filing(), today: today),
                    at: .end(of: model.homeSection()))
            }
            #expect(
                try scratch.model(of: place).positions(of: [typed.id, dropped, trashed]).count == 3,
                "\(place)")
        }
        #expect(try scratch.model().census.tags.map(\.name) == ["new", "Phone"])
    }

    @Test func aRowLeavesOutWhatItsPlaceSays() throws {
        let scratch = try Scratch()
        let work = try scratch.addList("Work")
        try scratch.add("a #Work/Next @x @y !high today 09:00")
        try scratch.add("b tomorrow")
        let inToday = try scratch.model(of: .today).content("a")
        #expect(
            inToday.path == ["Work"] && inToday.dueDay == nil && inToday.dueTime?.minutes == 540)
        let inList = try scratch.model(of: .list(work)).content("a")
        #expect(inList.path == [] && inList.dueDay == today && inList.priority == .high)
        let byPriority = try scratch.model(of: .list(work)) { $0.grouping = .priority }.content("a")
        #expect(byPriority.path == ["Next"] && byPriority.priority == .none)
        #expect(try scratch.model(of: Place(tag: "X")).content("a").tags == ["y"])
        #expect(try scratch.model(of: .upcoming).content("b").dueDay == nil)
        #expect(
            try scratch.model(of: .today, search: "@x").groups.map(\.header.path) == [
                ["Work", "Next"]
            ])
    }

    @Test func anArchivedListLeavesTodayAndTheTags() throws {
        let scratch = try Scratch()
        let work = try scratch.addList("Work")
        try scratch.add("a #Work @x today")
        try scratch.store.edit { try $0.lists.setArchived(work, true) }
        let model = try scratch.model(of: .today)
        #expect(model.isBlank && model.sidebar.parts.map(\.group) == [.dates, .lists, .archive])
        #expect(try scratch.model(of: .list(work)).picture == "a")
    }

    @Test func aBoardMovesTasksBetweenColumns() throws {
        let scratch = try Scratch()
        let work = try scratch.addList("Work")
        for line in ["a #Work/One", "b #Work/One", "c #Work/Two"] { try scratch.add(line) }
        func step(_ title: String, _ direction: Rearrangement.Direction) throws -> String {
            try scratch.rearrange(
                title, in: .list(work), as: { $0.isBoard = true },
                { Rearrangement(moving: $0, direction, on: $1) })
        }
        #expect(try step("a", .back) == "a b | c")
        #expect(try step("b", .down) == "a b | c")
        #expect(try step("a", .forward) == "b | c a")
        try scratch.add("top #Work")
        #expect(try step("b", .back) == "top b |  | c a")
        let model = try scratch.model(of: .list(work)) { $0.isBoard = true }
        try scratch.store.edit { try $0.remove([scratch.id("top"), scratch.id("b")]) }
        model.apply(try scratch.store.changes(since: model.tree.revision))
        #expect(model.picture == " |  | c a")
    }

    @Test func theCursorGoesOnOnlyWhenItsTaskIsSentElsewhere() throws {
        let scratch = try Scratch("a today", "b today", "c today")
        func next(after title: String, _ change: (inout TaskRecord) -> Void) throws -> String? {
            let model = try scratch.model(of: .today)
            let bookmark = try #require(
                Bookmark(model.positions(of: [scratch.id(title)]), on: model))
            try scratch.change(title, change)
            model.apply(try scratch.store.changes(since: model.tree.revision))
            return bookmark.cursor(on: model).flatMap(model.task)?.title
        }
        #expect(try next(after: "a") { $0.priority = .high } == nil)
        #expect(try next(after: "b") { $0.dueAt = Due(today, time: .midnight) } == "c")
        #expect(try next(after: "b") { $0.due = nil } == "a")
        #expect(try next(after: "c") { $0.due = nil } == "a")
    }

    @Test func eachPlaceRemembersItsLookAndReleasedSettingsAreTheDefaultLists() throws {
        let folder = try ScratchFolder()
        try "[Settings]\ngrouping=due\nshow-done=false\ncollapsed=due-0;priority-3;\n"
            .write(toFile: folder["tasks.ini"], atomically: true, encoding: .utf8)
        let settings = Settings(path: folder["tasks.ini"])
        let memory = PlaceMemory(settings)
        #expect(memory.lastPlace == .defaultList)
        let released = memory.options(for: .defaultList, today: today)
        #expect(released.grouping == .due && !released.showsDone)
        #expect(released.collapsed == [.due(.overdue), .priority(.high)])

        var changed = ViewOptions(place: Place(tag: "a=[b]\n:c"), today: today)
        changed.grouping = .none
        changed.collapsed = [
            .list(UUID()), .period(Period(today, length: .week)), .section(UUID()),
        ]
        changed.folded = [UUID()]
        let position = PlaceMemory.Position(id: UUID(), offset: -7)
        memory.remember(changed)
        memory.remember(position, in: changed.place)
        memory.lastPlace = changed.place
        settings.save()
        let again = PlaceMemory(Settings(path: folder["tasks.ini"]))
        #expect(again.options(for: again.lastPlace, today: today) == changed)
        #expect(again.position(in: changed.place) == position && again.position(in: .today) == nil)
        #expect(again.options(for: .defaultList, today: today) == released)
        #expect(
            again.options(for: .today, today: today) == ViewOptions(place: .today, today: today))
    }

    @Test func theFirstReadingOfALargeStoreShowsWhatTheWholeDoes() throws {
        let scratch = try Scratch()
        let list = ListRecord(name: "Work")
        var tasks = (0..<5400).map { TaskRecord(title: "t\($0)") }
        for index in tasks.indices {
            if index % 50 == 0 { tasks[index].section = list.id }
            if index % 7 == 0 { tasks[index].due = today.adding(days: index % 5 - 2) }
            if index % 30 != 0 {
                tasks[index].completed = Timestamp(noonOf: today.adding(days: -1))
            }
        }
        try scratch.store.edit { try $0.merge(TaskDocument(lists: [list], tasks: tasks)) }
        let whole = try scratch.model()
        for place in [Place.today, .upcoming, .list(list.id), .logbook] {
            whole.options = ViewOptions(place: place, today: today)
            whole.options.showsDone = true
            if place == .upcoming { whole.options.showsDone = false }
            let first = TaskListModel(options: whole.options)
            first.replace(with: TaskTree(try scratch.store.changes(since: 0, for: place)))
            #expect(first.tree.isWhole == (place == .logbook))
            #expect(first.picture == whole.picture && first.sidebar == whole.sidebar)
        }
    }
}

@MainActor struct TravelTests {
    @Test func aFixedTimeMovesToAnotherDayWithTheUser() async throws {
        let scratch = try Scratch("floating today 23:00", "fixed")
        try scratch.change("fixed") { $0.dueAt = Due(text: "\(today) 23:00 Europe/Berlin") }
        let session = TaskSession(
            path: scratch.store.path, options: ViewOptions(place: .today, today: today)
        ) { today }
        defer { session.close() }
        await withCheckedContinuation { loaded in
            session.useStore({ _ in }, then: { _ in loaded.resume() })
        }
        for (zone, picture, time) in [
            ("Asia/Tokyo", "floating", "23:00"), ("America/New_York", "fixed floating", "17:00"),
        ] {
            inZone(zone) {
                session.readDate()
                #expect(session.model.picture == picture)
                let first = session.model.groups[0].rows.first.flatMap(session.model.content)
                #expect(first?.dueTime?.description == time)
            }
        }
    }
}
