import TaskCore

/// A column that an export has only if some task needs it. The raw value is its name.
enum ExtraColumn: String, CaseIterable {
    /// Other programs' “List” is read as a section.
    case list = "Rowan List"
    case time = "Due Time"
    case zone = "Due Zone"
    case start = "Start"
    case reminders = "Reminders"
    case occurrence = "Occurrence"

    var ownField: OwnField? {
        switch self {
        case .time: .time
        case .zone: .zone
        case .reminders: .remind
        case .occurrence: .occurrence
        case .list, .start: nil
        }
    }

    func cell(of task: TaskRecord, in directory: Directory) -> String {
        if let ownField { return ownField.texts(of: task).joined(separator: ", ") }
        if self == .start { return task.start?.description ?? "" }
        let list: ListRecord = directory.list(holding: task.section)
        return list.isDefault ? "" : list.name
    }
}
