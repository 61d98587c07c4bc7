import Platform
import TaskCore

/// A VALARM.
struct TodoAlarm {
    /// Apple's way to say that there is no alarm.
    private static let placeholder: String = "19760401T005545Z"

    let line: Int
    var properties: [ContentLine] = []

    /// The TRIGGER of a reminder; nil while it has no due date to count back from.
    static func trigger(of reminder: Reminder, due: Due?) -> String? {
        switch reminder {
        case .at(let moment): return "TRIGGER;VALUE=DATE-TIME:" + ICalendarWriter.stamp(moment)
        case .before(let lead):
            guard let due else { return nil }
            let offset: Int = headStart(of: due) - lead
            let (days, minutes) = abs(offset).quotientAndRemainder(
                dividingBy: TimeOfDay.minutesInDay)
            return "TRIGGER;RELATED=END:" + (offset < 0 ? "-P" : "P")
                + (days > 0 ? "\(days)D" : "") + (minutes > 0 || days == 0 ? "T\(minutes)M" : "")
        }
    }

    /// The standard counts from the midnight of a date, and Rowan from its morning.
    private static func headStart(of due: Due) -> Int {
        due.time == nil ? Reminder.timeOfUntimedTask.minutes : 0
    }

    /// Call it once the task has its due date.
    func apply(to entry: inout Entry, start: TodoTime?, builder: ImportBuilder) {
        let trigger: ContentLine? = properties.first { $0.name == "TRIGGER" }
        guard trigger?.rawValue != Self.placeholder else { return }
        guard let trigger, let reminder = reminder(trigger, due: entry.task.dueAt, start: start)
        else {
            return builder.note(
                line, tr("Left out a reminder that has no time, or no date to count from."))
        }
        entry.task.reminders.append(reminder)
        if properties.contains(where: { $0.name == "REPEAT" && $0.rawValue != "0" }) {
            builder.noteOnce(line, tr("A reminder that repeats is kept once, here or below."))
        }
    }

    private func reminder(_ trigger: ContentLine, due: Due?, start: TodoTime?) -> Reminder? {
        if let time = TodoTime(trigger) { return Reminder(moment: time.exact.moment) }
        let isFromDue: Bool = trigger.parameter("RELATED")?.keyword == "end"
        guard let seconds = TodoTime.seconds(inDuration: trigger.rawValue),
            let origin = isFromDue ? due : start?.exact
        else { return nil }
        if let due, origin.moment == due.moment {
            let lead: Int = Self.headStart(of: due) - seconds / 60
            if Reminder.leads.contains(lead) { return .before(minutes: lead) }
        }
        return Reminder(
            moment: Timestamp(milliseconds: origin.moment.milliseconds + seconds / 60 * 60_000))
    }
}
