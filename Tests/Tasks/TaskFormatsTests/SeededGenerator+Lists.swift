import Foundation
import TaskCore
import TestSupport

@testable import TaskFormats

/// What a task has beyond the five fields of `Core`, and every format keeps.
struct Plan: Equatable {
    let list: String
    let isInDefaultList: Bool
    let isAtHome: Bool
    let due: Due?
    let start: Day?
    let occurrence: Due?
    let reminders: [Reminder]
}

extension TaskDocument {
    var plans: [Plan] {
        let directory = directory
        return tasks.map {
            let list = directory.list(holding: $0.section)
            return Plan(
                list: list.name, isInDefaultList: list.isDefault, isAtHome: $0.section == list.id,
                due: $0.dueAt, start: $0.start, occurrence: $0.occurrence, reminders: $0.reminders)
        }
    }

    /// Such as `Work/Later: a`.
    var paths: [String] {
        let directory = directory
        return tasks.map { directory.path(to: $0.section).joined(separator: "/") + ": " + $0.title }
    }
}

extension SeededGenerator {
    /// Three lists, the default one among them, with sections of the same names in each, and
    /// tasks that use every field.
    mutating func documentOfLists(tasksInEach count: Int) -> TaskDocument {
        var all = TaskDocument(searches: [SavedSearch(name: "Calls", query: "@phone !high")])
        let defaultIndex = int(0..<3)
        for index in 0..<3 {
            let name = awkward().singleLine.stripped + " list \(index)"
            var list = ListRecord(name: name.stripped)
            if index == defaultIndex {
                list = ListRecord(id: ListRecord.defaultID, name: ListRecord.defaultName)
            } else if chance(0.3) {
                list.archived = list.created
            }
            list.colour = pick(ListColour.palette)
            var part = document(tasks: count)
            if part.sections.count > 2, !list.isDefault { part.sections[1].name = "Inbox" }
            if !list.isDefault { part.sections[0] = SectionRecord(topOf: list) }
            for index in part.sections.indices { part.sections[index].list = list.id }
            for var task in part.tasks {
                if task.section == SectionRecord.inboxID { task.section = list.id }
                plan(&task)
                all.tasks.append(task)
            }
            all.lists.append(list)
            all.sections += part.sections
        }
        return all
    }

    private mutating func plan(_ task: inout TaskRecord) {
        if chance(0.3) { task.start = task.due?.adding(days: int(-3..<2)) ?? Day(number: 21_000) }
        if chance(0.3) { task.todayPosition = int(1..<5000) }
        if chance(0.2) {
            task.reminders = [.at(Timestamp(milliseconds: int(0..<40_000_000) * 60_000))]
        }
        guard let day = task.due else { return }
        if chance(0.6) {
            let zone = pick(["", "UTC", "Europe/Berlin", "America/Argentina/Ushuaia"])
            task.dueAt = Due(
                day, time: TimeOfDay(minutes: pick([0, 150, 570, 1439])), zone: Zone(named: zone))
        }
        if chance(0.3) { task.reminders.append(.before(minutes: pick([0, 30, 540, 1440, 1530]))) }
        if task.repeatRule != nil, chance(0.5) {
            task.occurrence = task.dueAt?.adding(days: pick([-9, -1, 2, 9]))
        }
    }
}
