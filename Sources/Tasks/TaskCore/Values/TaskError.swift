import Platform

/// Why an edit was refused. Nothing of it is stored.
package enum TaskError: Error, Equatable, CustomStringConvertible {
    case emptyTitle, emptySectionName
    case titleTooLong, notesTooLong, tagsTooLong, sectionNameTooLong, tooDeep
    case dateOutOfRange
    case insideItself
    case inboxIsFixed
    case sectionExists(String)
    case taskGone, sectionGone
    case unknownID(String)
    case ambiguousID(String)

    package var description: String {
        switch self {
        case .emptyTitle: tr("A task needs a title.")
        case .emptySectionName: tr("A section needs a name.")
        case .titleTooLong: tr("A title can have at most 10,000 characters.")
        case .notesTooLong: tr("Notes can be at most 1 MB long.")
        case .tagsTooLong: tr("A task’s tags can have at most 10,000 characters together.")
        case .sectionNameTooLong: tr("A section’s name can have at most 10,000 characters.")
        case .tooDeep: tr("Subtasks can be nested at most %d deep.", Limits.subtaskDepth)
        case .dateOutOfRange: tr("A due date must lie in the years 1 to 9999.")
        case .insideItself: tr("A task can’t become its own subtask.")
        case .inboxIsFixed: tr("Inbox can’t be renamed or deleted.")
        case .sectionExists(let name): tr("There is already a section named “%s”.", name)
        case .taskGone: tr("That task has been deleted.")
        case .sectionGone: tr("That section has been deleted.")
        case .unknownID(let id): tr("No task has an id that starts with “%s”.", id)
        case .ambiguousID(let id):
            tr("Several tasks have an id that starts with “%s”. Give more of it.", id)
        }
    }
}
