import Platform
import TaskCore

/// Moves the entry of a series to its first occurrence that is still open.
struct OpenOccurrence {
    /// Each is part of the repeat's words.
    private static let mostDays: Int = 50

    private let index: Int
    /// The entries of the occurrences that have a VTODO of their own, by their day in the series.
    private let changed: [Day: Int]
    private let builder: ImportBuilder

    /// The entries that have become part of another.
    private(set) var merged: [Int] = []

    init(index: Int, changed: [Day: Int], builder: ImportBuilder) {
        self.index = index
        self.changed = changed
        self.builder = builder
    }

    mutating func find(removed: Set<Day>, added: Set<Day>) {
        let series: TaskRecord = builder.entries[index].task
        guard let first = series.plannedDay else { return }
        guard series.repeatRule?.unit != .hour else {
            return note(tr("Dates that an hourly repeat adds or leaves out are not kept."))
        }
        var rule: RepeatRule = series.repeatRule ?? .onAddedDays
        rule.anchor = rule.anchor ?? first
        let moved: [Day: Int] = changed.filter { isOnlyMoved($0.value, from: $0.key, in: series) }
        var gone: Set<Day> = removed.union(changed.keys.filter { moved[$0] == nil })
        // Rowan writes an EXDATE for a task that was brought forward.
        if series.occurrence != nil, changed[first] == nil { gone.remove(first) }
        let whole: RepeatRule = rule.skipping(gone, adding: added)
        let isPast: Bool = gone.contains(first) && !series.isDone
        guard let open = isPast ? whole.next(due: first, today: first) : first else { return end() }

        for (day, other) in moved where day >= open {
            let eve: Day = day.adding(days: -1)
            let isAsPlanned: Bool =
                builder.entries[other].task.dueAt == series.occurring(on: day).dueAt
                && whole.next(due: eve, today: eve) == day
            if day == open || isAsPlanned || builder.options.readsResource {
                merged.append(other)
            } else {
                gone.insert(day)
            }
        }
        var task: TaskRecord = series.occurring(on: open)
        rule = rule.skipping(toCome(gone, after: open), adding: toCome(added, after: open))
        task.repeatRule = rule.isSpent ? nil : rule
        if let other = moved[open] { task.reschedule(to: builder.entries[other].task.dueAt) }
        builder.entries[index].task = task
    }

    /// Completing a task takes its series past today, so no earlier day matters.
    private func toCome(_ days: Set<Day>, after open: Day) -> Set<Day> {
        let later: [Day] = days.filter { $0 > max(open, builder.options.today) }.sorted()
        if later.count > Self.mostDays {
            note(
                tr(
                    "Only the next %d dates that the repeat adds or leaves out are kept.",
                    Self.mostDays))
        }
        return Set(later.prefix(Self.mostDays))
    }

    /// Whether an occurrence is open, and the series with another due date says all of it.
    private func isOnlyMoved(_ other: Int, from day: Day, in series: TaskRecord) -> Bool {
        let task: TaskRecord = builder.entries[other].task
        // A resource is one task, which stands for each open occurrence in turn.
        if builder.options.readsResource { return !task.isDone && !series.isDone }
        let planned: TaskRecord = series.occurring(on: day)
        return !task.isDone && !series.isDone && task.title == planned.title
            && task.start == planned.start && (task.due == nil) == (planned.due == nil)
            && ["", planned.notes].contains(task.notes) && [[], planned.tags].contains(task.tags)
            && [.none, planned.priority].contains(task.priority)
            && task.reminders.allSatisfy(planned.reminders.contains)
    }

    /// With no occurrence left, the last one stands for the series, and has its UID.
    private mutating func end() {
        let series: TaskRecord = builder.entries[index].task
        guard let last = changed.max(by: { $0.key < $1.key })?.value else {
            builder.entries[index].task.completed = series.modified
            builder.entries[index].task.repeatRule = nil
            return note(tr("Every occurrence of the task was deleted, so it is imported as done."))
        }
        var task: TaskRecord = builder.entries[last].task
        (task.id, task.uid) = (series.id, series.uid)
        if task.notes.isEmpty { task.notes = series.notes }
        if task.tags.isEmpty { task.tags = series.tags }
        if task.priority == .none { task.priority = series.priority }
        builder.entries[last].task = task
        merged.append(index)
    }

    private func note(_ reason: String) { builder.note(builder.entries[index].line, reason) }
}
