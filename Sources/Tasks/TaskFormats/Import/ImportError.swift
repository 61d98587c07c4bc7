import Platform

/// Why nothing of a file can be imported.
package enum ImportError: Error, Equatable, CustomStringConvertible {
    case tooLarge(limit: Int)
    case tooManyTasks
    case notText
    case officeDocument
    case unknownFormat
    case noHeader
    case newerVersion(Int)

    /// With the reasons why the entries that it has are not tasks.
    case noTasks(TaskFormat, [ImportProblem])

    package var description: String {
        switch self {
        case .tooLarge(let limit):
            tr("The file is larger than the limit of %d MB.", limit >> 20)
        case .tooManyTasks:
            tr("The file has more than the limit of 1,000,000 tasks.")
        case .notText:
            tr("This is not a text file in UTF-8, Windows-1252, or UTF-16 with a byte-order mark.")
        case .officeDocument:
            tr("This is a workbook, document or archive. Save the list as CSV and import that.")
        case .unknownFormat:
            tr("This is not a todo.txt, Markdown, CSV, iCalendar or Rowan JSON file.")
        case .noHeader:
            tr("No tasks found: no row near the top names a Title, Task or Name column.")
        case .newerVersion(let version):
            tr("The file is in version %d of Rowan’s format, and needs a newer Rowan.", version)
        case .noTasks(.markdown, _):
            tr("No tasks found: in Markdown a task is a list item such as “- [ ] Buy milk”.")
        case .noTasks(.iCalendar, _):
            tr("No tasks found: in iCalendar a task is a VTODO entry.")
        case .noTasks(.json, _):
            tr("No tasks found: the only JSON that can be imported is Rowan’s own export.")
        case .noTasks:
            tr("No tasks found.")
        }
    }

    package var problems: [ImportProblem] {
        guard case .noTasks(_, let problems) = self else { return [] }
        return problems
    }
}
