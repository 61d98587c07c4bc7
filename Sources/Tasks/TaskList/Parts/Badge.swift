import Platform
import TaskCore

/// One small fact about a task.
struct Badge: Equatable {
    var icon: String?
    var text: String
    /// A class of tasks.css.
    var style: String = "plain"

    static func priority(_ priority: Priority) -> Badge {
        Badge(icon: Icon.priority, text: priority.title, style: priority.name)
    }

    static func section(_ name: String) -> Badge { Badge(icon: Icon.section, text: name.abridged) }

    /// The due date and the repeat.
    static func schedule(of task: TaskRecord, today: Day) -> [Badge] {
        var badges: [Badge] = []
        if let due = task.due {
            let style: String =
                task.isDone || due > today ? "plain" : due == today ? "today" : "overdue"
            let icon: String = style == "overdue" ? "dialog-warning-symbolic" : Icon.date
            badges.append(Badge(icon: icon, text: due.name(today: today), style: style))
        }
        if let rule = task.repeatRule { badges.append(Badge(icon: Icon.repeats, text: rule.title)) }
        return badges
    }

    static func tags(of task: TaskRecord) -> [Badge] {
        let shown: [String] = task.tags.prefix(3).map { "@" + $0.abridged }
        let more: [String] = task.tags.count > 3 ? ["+\(task.tags.count - 3)"] : []
        return (shown + more).map { Badge(text: $0, style: "tag") }
    }
}
