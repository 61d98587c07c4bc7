import Platform
import TaskCore

/// Turns the alarms of a VTODO into reminders.
struct TodoReminders {
    let lines: [ContentLine]
    let start: TodoTime?
    let zones: FileZones
    let builder: ImportBuilder

    /// Call it once the task has its dates and its repeat.
    func apply(_ alarms: [TodoAlarm], to entry: inout Entry) {
        // A series has its alarms again at each occurrence, whatever became of them at the last.
        let isSeries: Bool = entry.task.repeatRule != nil
        var found: [Reminder] = []
        for alarm in alarms where !(isSeries && alarm.isSnooze) {
            guard let reminder = reminder(of: alarm, due: entry.task.dueAt) else { continue }
            if isSeries || !isDismissed(reminder, in: alarm) { found.append(reminder) }
        }
        if !isSeries, let snooze = fixedReminder(lines[named: "X-MOZ-SNOOZE-TIME"]),
            !isDismissed(snooze, in: nil)
        {
            found.append(snooze)
        }
        guard !found.isEmpty else { return }
        entry.task.reminders = found.uniqued()
    }

    func reminder(of alarm: TodoAlarm, due: Due?) -> Reminder? {
        if alarm.isAtPlace {
            builder.noteOnce(alarm.line, tr("A reminder at a place is not kept, here or below."))
            return nil
        }
        guard !alarm.isPlaceholder else { return nil }
        let reminder: Reminder? =
            fixedReminder(alarm.trigger) ?? alarm.relativeReminder(due: due, start: start?.exact)
        if reminder != nil {
            guard alarm.repeats else { return reminder }
            builder.noteOnce(alarm.line, tr("A reminder that repeats is kept once, here or below."))
        } else if let offset = alarm.offset {
            // Tasks.org gives every task alarms at its start and due time, and after, dated or not.
            guard offset < 0 else { return nil }
            builder.noteOnce(
                alarm.line, tr("A reminder with no date to count from is left out, here or below."))
        } else {
            builder.note(alarm.line, tr("Left out a reminder that has no time."))
        }
        return reminder
    }

    func fixedReminder(_ line: ContentLine?) -> Reminder? {
        TodoTime(line, zones: zones).flatMap { Reminder(moment: $0.exact.moment) }
    }

    /// One that follows the due date is never spent, as that date may move.
    private func isDismissed(_ reminder: Reminder, in alarm: TodoAlarm?) -> Bool {
        guard case .at(let moment) = reminder else { return false }
        return [alarm?.properties[named: "ACKNOWLEDGED"], lines[named: "X-MOZ-LASTACK"]]
            .compactMap { TodoTime($0, zones: zones)?.timestamp }.contains { $0 >= moment }
    }
}
