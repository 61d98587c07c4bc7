/// The names of the icons that stand for the same thing in several places.
enum Icon {
    static let date: String = "x-office-calendar-symbolic"
    static let repeats: String = "media-playlist-repeat-symbolic"
    static let subtasks: String = "checkbox-checked-symbolic"
    static let notes: String = "text-x-generic-symbolic"
    static let section: String = "folder-symbolic"
    static let priority: String = "emblem-important-symbolic"
    static let add: String = "list-add-symbolic"
}
