import Platform
import TaskCore

/// Rowan's own format, which holds everything. Each list, section, search and task has a line to
/// itself.
enum JSONWriter {
    /// A list, a section or a saved search. What it lacks is null.
    private typealias Object = [String: String?]

    static let version: Int = 1

    static func text(of document: TaskDocument, walk: TaskWalk) throws -> String {
        let directory: Directory = document.directory
        let lists: String = try array(of: document.lists) {
            [
                .id: $0.id.text, .name: $0.name, .colour: $0.colour?.description,
                .archived: $0.archived?.iso, .created: $0.created.iso, .modified: $0.modified.iso,
            ]
        }
        // The tops of lists are among them, so that every task's `section` names one.
        let sections: String = try array(of: document.sections) {
            let list: ListRecord = directory.list(holding: $0.id)
            return [
                .id: $0.id.text, .name: $0.name, .list: list.name, .listID: list.id.text,
                .created: $0.created.iso, .modified: $0.modified.iso,
            ]
        }
        let searches: String = try array(of: document.searches) {
            [
                .id: $0.id.text, .name: $0.name, .query: $0.query, .created: $0.created.iso,
                .modified: $0.modified.iso,
            ]
        }
        var tasks = JSONArray(indent: "  ")
        try walk.through(document) { task, _, _ in
            try tasks.append(EncodedTask(task, in: directory, isWhole: true))
        }
        // `format` comes first, so that a reader can tell the file from its start.
        return """
            {
              "format": "rowan",
              "version": \(version),
              "lists": \(lists),
              "sections": \(sections),
              "searches": \(searches),
              "tasks": \(tasks.text)
            }

            """
    }

    private static func array<Record>(
        of records: [Record], _ fields: (Record) -> [JSONKey: String?]
    )
        throws -> String
    {
        var array = JSONArray(indent: "  ")
        for record in records {
            try array.append(Object(uniqueKeysWithValues: fields(record).map { ($0.rawValue, $1) }))
        }
        return array.text
    }
}
