import TaskCore

enum CSVWriter {
    /// Those that every export has.
    static let columns: [String] = [
        "Title", "Section", "Done", "Priority", "Due", "Repeat", "Tags", "Notes", "Indent",
    ]

    static func text(of document: TaskDocument, walk: TaskWalk) throws -> String {
        let directory: Directory = document.directory
        let extras: [ExtraColumn] = ExtraColumn.allCases.filter { column in
            document.tasks.contains { !column.cell(of: $0, in: directory).isEmpty }
        }
        var text: String = (columns + extras.map(\.rawValue)).joined(separator: ",") + "\r\n"
        try walk.through(document) { task, section, depth in
            let cells: [String] = [
                task.title, section, task.isDone ? "yes" : "no",
                task.priority == .none ? "" : task.priority.name, task.due?.description ?? "",
                task.repeatRule?.text ?? "", task.tags.joined(separator: ", "), task.notes,
                String(depth + 1),
            ]
            let more: [String] = extras.map { $0.cell(of: task, in: directory) }
            text += (cells + more).map(field).joined(separator: ",") + "\r\n"
        }
        return text
    }

    /// Semicolons and tabs are quoted too: a spreadsheet that splits at them would otherwise start
    /// a cell, perhaps a formula, in the middle of this one.
    private static func field(_ cell: String) -> String {
        let inert: String = FormulaGuard.adding(to: cell)
        guard inert.utf8.contains(where: ",;\t\"\r\n".utf8.contains) else { return inert }
        return "\"" + inert.swapping("\"", for: "\"\"") + "\""
    }
}
