import FoundationEssentials
import Platform

/// The alarms that share one notification, and what that says.
struct ReminderNotice {
    enum Button: String {
        /// Also a click on the notification itself.
        case open = "default"
        case openButton = "open"
        case done, snooze
    }

    static let snoozeMinutes: Int = 10
    /// An alarm that is this many milliseconds late was missed.
    private static let lateness: Int = 60_000
    private static let mostApart: Int = 4
    private static let mostLines: Int = 8

    var alarms: [ListedAlarm]

    /// Each task that is on time has a notice of its own. Those that were missed come together, and
    /// so does a crowd.
    static func grouping(_ alarms: [ListedAlarm], now: Timestamp) -> [ReminderNotice] {
        let all = ReminderNotice(alarms: alarms)
        let onTime: [UUID] = ReminderNotice(
            alarms: alarms.filter { $0.next ?? now > now.adding(milliseconds: -lateness) }
        ).tasks.map(\.id)
        guard onTime.count <= mostApart else { return [all] }
        let groups: [[ListedAlarm]] =
            [alarms.filter { !onTime.contains($0.id.task) }]
            + onTime.map { id in alarms.filter { $0.id.task == id } }
        return groups.filter { !$0.isEmpty }.map(ReminderNotice.init)
    }

    /// Each once.
    var tasks: [TaskRecord] {
        alarms.map(\.task).uniqued(by: \.id)
    }

    /// The one task that it is about, if so.
    var task: TaskRecord? { tasks.count == 1 ? tasks[0] : nil }

    /// Several tasks can't be ticked off with one click.
    func content(today: Day) -> DesktopNotice {
        let others: [(key: String, title: String)] = [
            (Button.snooze.rawValue, tr("Snooze")), (Button.openButton.rawValue, tr("Open")),
            (Button.open.rawValue, tr("Open")),
        ]
        if let task {
            let parts: [String?] = [
                task.dueAt.map { tr("Due: %s", $0.name(today: today)) },
                alarms[0].list.isDefault ? nil : alarms[0].list.name.abridged,
            ]
            return DesktopNotice(
                title: Self.line(for: task), body: parts.compactMap { $0 }.joined(separator: " · "),
                buttons: [(Button.done.rawValue, tr("Done"))] + others)
        }
        let all: [TaskRecord] = tasks
        var lines: [String] = all.prefix(Self.mostLines).map(Self.line)
        if all.count > lines.count {
            lines.append(trn("and %d more", "and %d more", all.count - lines.count))
        }
        return DesktopNotice(
            title: trn("%'d reminder", "%'d reminders", all.count),
            body: lines.joined(separator: "\n"), buttons: others)
    }

    private static func line(for task: TaskRecord) -> String { task.title.abridged(to: 120) }
}
