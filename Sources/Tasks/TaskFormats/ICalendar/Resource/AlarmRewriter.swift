import TaskCore

/// Gives a resource the alarms of a task's reminders. Another program's alarm is touched only when
/// the user has removed or moved the reminder that it stands for.
struct AlarmRewriter {
    /// Marks Rowan's own alarms, which are written anew when the due date gains or loses its time.
    private static let ownProperty: String = "X-ROWAN-REMINDER"
    private static let snoozeProperty: String = "X-MOZ-SNOOZE-TIME"

    /// The resource before any change.
    let before: TodoResource
    let old: TaskFields
    let new: TaskFields

    func rewrite(_ calendar: inout CalendarComponent) throws(TodoResource.Fault) {
        guard let index = calendar.taskIndex, let earlier = before.calendar,
            let earlierIndex = earlier.taskIndex,
            let source = try? SourceText(Array(before.text.utf8))
        else { throw .unreadable }
        let zones = FileZones(source)
        let lines: [ContentLine] = earlier.children[earlierIndex].lines
        let reader = TodoReminders(
            lines: lines, start: TodoTime(lines[named: "DTSTART"], zones: zones), zones: zones,
            builder: TodoResource.makeBuilder())
        let (task, oldDue): (TaskRecord, Due?) = (new.task, before.fields.task.dueAt)
        let removed: Set<Reminder> = Set(old.task.reminders).subtracting(task.reminders)

        var todo: CalendarComponent = calendar.children[index]
        var missing: [Reminder] = task.reminders
        var spare: [CalendarComponent] = []
        if let snooze = reader.fixedReminder(lines[named: Self.snoozeProperty]) {
            if removed.contains(snooze) { todo.set(Self.snoozeProperty, to: nil) }
            missing.removeAll { $0 == snooze }
        }
        todo.children = todo.children.filter { child in
            guard child.kind == "VALARM" else { return true }
            let alarm = TodoAlarm(line: 0, properties: child.lines)
            guard let meant = reader.reminder(of: alarm, due: oldDue) else { return true }
            if child.lines[named: Self.ownProperty] != nil { return false }
            missing.removeAll { $0 == meant }
            if removed.contains(meant), alarm.offset == nil { spare.append(child) }
            return !removed.contains(meant)
        }
        for reminder in missing {
            guard let trigger = TodoAlarm.trigger(of: reminder, due: task.dueAt) else { continue }
            var alarm: CalendarComponent = ownAlarm
            // A fixed alarm moves with its series, and stays what it was in all else.
            if case .at = reminder, !spare.isEmpty { alarm = spare.removeFirst() }
            alarm.replace(
                where: { ["TRIGGER", "ACKNOWLEDGED"].contains($0.name) }, with: [trigger])
            todo.children.append(alarm)
        }
        calendar.children[index] = todo
    }

    private var ownAlarm: CalendarComponent {
        CalendarComponent(
            kind: "VALARM",
            lines: [
                "ACTION:DISPLAY", "DESCRIPTION:" + CalendarComponent.value(new.title),
                Self.ownProperty + ":TRUE",
            ])
    }
}
