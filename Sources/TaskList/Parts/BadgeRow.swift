import GtkWidgets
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

/// A line of badges. Its widgets are made when first needed, and then used again.
final class BadgeRow: Box {
    private var views: [BadgeView] = []

    init() { super.init(.horizontal, spacing: 10) }

    func show(_ badges: [Badge]) {
        while views.count < badges.count {
            views.append(BadgeView())
            append(views[views.count - 1])
        }
        for (index, view) in views.enumerated() {
            view.isVisible = index < badges.count
            if index < badges.count { view.show(badges[index]) }
        }
        isVisible = !badges.isEmpty
    }
}

private final class BadgeView: Box {
    private let image: Image = Image(size: 12)
    private let label: Label = Label()
    private var style: String = ""

    init() {
        super.init(.horizontal, spacing: 4, [image, label])
        setStyleClass("badge")
        verticalAlignment = .center
    }

    func show(_ badge: Badge) {
        image.isVisible = badge.icon != nil
        if badge.icon != nil { image.iconName = badge.icon }
        label.isVisible = !badge.text.isEmpty
        label.text = badge.text
        // Short texts such as "1/3" mean nothing once cut.
        let shortening: Label.Shortening = badge.text.count <= 5 ? .never : .atEnd
        if label.shortening != shortening { label.shortening = shortening }
        guard style != badge.style else { return }
        if !style.isEmpty { setStyleClass(style, false) }
        style = badge.style
        setStyleClass(style)
    }
}
