import TaskCore

/// Rowan's own format, which holds everything. Each section and task has a line to itself.
enum JSONWriter {
    static let version: Int = 1

    static func text(of document: TaskDocument, progress: (Double) throws -> Void) rethrows
        -> String
    {
        let sections: [String] = document.sections.map {
            object([
                .id: $0.id.text, .name: $0.name, .created: $0.created.iso,
                .modified: $0.modified.iso,
            ])
        }
        var tasks: [String] = []
        try document.walk(progress: progress) { task, section, _ in
            let entry: String = object(
                after: TaskListing.fields(of: task, section: section),
                [
                    .repeatAnchor: task.repeatRule?.anchor?.description, .created: task.created.iso,
                    .modified: task.modified.iso, .completed: task.completed?.iso,
                ])
            tasks.append(entry)
        }
        return """
            {
              "format": "rowan",
              "version": \(version),
              "sections": \(array(sections)),
              "tasks": \(array(tasks))
            }

            """
    }

    private static func object(
        after fields: [(String, String)] = [], _ texts: KeyValuePairs<JSONKey, String?>
    ) -> String {
        TaskListing.object(fields + texts.map { ($0.key.rawValue, TaskListing.quoted($0.value)) })
    }

    private static func array(_ objects: [String]) -> String {
        objects.isEmpty ? "[]" : "[\n    " + objects.joined(separator: ",\n    ") + "\n  ]"
    }
}
