import TaskCore

/// The names of the icons that stand for the same thing in several places.
enum Icon {
    static let date: String = "x-office-calendar-symbolic"
    static let repeats: String = "media-playlist-repeat-symbolic"
    static let subtasks: String = "checkbox-checked-symbolic"
    static let notes: String = "text-x-generic-symbolic"
    static let section: String = "folder-symbolic"
    static let priority: String = "emblem-important-symbolic"
    static let time: String = "preferences-system-time-symbolic"
    static let start: String = "media-playback-start-symbolic"
    static let reminder: String = "alarm-symbolic"
    static let sync: String = "emblem-synchronizing-symbolic"
    static let add: String = "list-add-symbolic"

    /// Nil for a tag, which has its `@`.
    static func of(_ place: Place) -> String? {
        switch place {
        case .today: "starred-symbolic"
        case .upcoming: date
        case .logbook: subtasks
        case .trash: "user-trash-symbolic"
        case .list: "view-list-bullet-symbolic"
        case .search: "edit-find-symbolic"
        case .tag: nil
        }
    }
}
