import Platform
import TaskCore

/// Rowan's own format, which holds everything. Each section and task has a line to itself.
enum JSONWriter {
    private struct EncodedSection: Encodable {
        let id: String
        let name: String
        let created: String
        let modified: String
    }

    static let version: Int = 1

    static func text(of document: TaskDocument, walk: TaskWalk) throws -> String {
        var sections = JSONArray(indent: "  ")
        for section in document.sections {
            try sections.append(
                EncodedSection(
                    id: section.id.text, name: section.name, created: section.created.iso,
                    modified: section.modified.iso))
        }
        let directory: Directory = document.directory
        var tasks = JSONArray(indent: "  ")
        try walk.through(document) { task, _, _ in
            try tasks.append(EncodedTask(task, in: directory, isWhole: true))
        }
        // `format` comes first, so that a reader can tell the file from its start.
        return """
            {
              "format": "rowan",
              "version": \(version),
              "sections": \(sections.text),
              "tasks": \(tasks.text)
            }

            """
    }
}
