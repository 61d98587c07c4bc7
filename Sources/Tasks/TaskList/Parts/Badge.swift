import Platform
import TaskCore

/// One small fact about a task.
struct Badge: Equatable {
    var icon: String?
    var text: String
    /// A class of tasks.css.
    var style: String = "plain"
    /// What a badge with no text stands for.
    var meaning: String?

    /// Those of a row.
    static func all(of row: RowContent) -> [Badge] {
        let task: TaskRecord = row.task
        var badges: [Badge] = []
        if !task.notes.isEmpty { badges.append(.sign(Icon.notes, tr("Has notes"))) }
        if let rule = task.repeatRule { badges.append(.sign(Icon.repeats, rule.title)) }
        if !task.reminders.isEmpty { badges.append(.sign(Icon.reminder, tr("Has a reminder"))) }
        if row.subtasks > 0 {
            badges.append(
                Badge(icon: Icon.subtasks, text: tr("%d/%d", row.doneSubtasks, row.subtasks)))
        }
        badges += tags(row.tags)
        if let start = row.start { badges.append(.start(start, today: row.today)) }
        if let due = due(row.dueDay, row.dueTime, today: row.today, isDone: task.isDone) {
            badges.append(due)
        }
        let path: [String] = (row.path + [row.parentTitle].compactMap { $0 }).map(\.abridged)
        if !path.isEmpty {
            badges.append(Badge(text: path.joined(separator: " › "), style: "path"))
        }
        return badges
    }

    /// Those of a task that is being typed, but for its place.
    static func all(ofNew task: TaskRecord, today: Day) -> [Badge] {
        let due: Due? = task.dueAt?.local
        let priority = Badge(
            text: task.priority.mark + " " + task.priority.title, style: task.priority.name)
        let badges: [Badge?] = [
            task.priority == .none ? nil : priority, task.start.map { .start($0, today: today) },
            .due(due?.day, due?.time, today: today, isDone: false),
            task.repeatRule.map { Badge(icon: Icon.repeats, text: $0.title) },
        ]
        return badges.compactMap { $0 }
            + task.reminders.map { Badge(icon: Icon.reminder, text: $0.title(today: today)) }
            + tags(task.tags)
    }

    static func place(_ name: String) -> Badge { Badge(icon: Icon.section, text: name.abridged) }

    private static func sign(_ icon: String, _ meaning: String) -> Badge {
        Badge(icon: icon, text: "", meaning: meaning)
    }

    private static func start(_ day: Day, today: Day) -> Badge {
        Badge(text: day == today ? tr("Starts today") : tr("Starts %s", day.name(today: today)))
    }

    private static func due(_ day: Day?, _ time: TimeOfDay?, today: Day, isDone: Bool) -> Badge? {
        guard let day else { return time.map { Badge(text: $0.name, style: "time") } }
        let style: String = isDone || day > today ? "plain" : day == today ? "today" : "overdue"
        return Badge(
            icon: style == "overdue" ? "dialog-warning-symbolic" : Icon.date,
            text: Due(day, time: time).name(today: today), style: style)
    }

    private static func tags(_ tags: [String]) -> [Badge] {
        let shown: [String] = tags.prefix(3).map { "@" + $0.abridged }
        let more: [String] = tags.count > 3 ? ["+\(tags.count - 3)"] : []
        return (shown + more).map { Badge(text: $0, style: "tag") }
    }
}
