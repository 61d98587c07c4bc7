import FoundationEssentials
import TaskCore

/// Rowan's own format, which holds everything. Each section and task has a line to itself.
enum JSONWriter {
    static let version: Int = 1

    private struct Section: Encodable {
        let id, name, created, modified: String
    }

    private struct Item: Encodable {
        let task: TaskRecord
        let section: String

        func encode(to encoder: any Encoder) throws {
            var fields: KeyedEncodingContainer<JSONKey> = encoder.container(keyedBy: JSONKey.self)
            let texts: KeyValuePairs<JSONKey, String?> = [
                .id: task.id.text, .title: task.title, .section: section,
                .priority: task.priority.name, .due: task.due?.description, .notes: task.notes,
                .parent: task.parent?.text, .repeat: task.repeatRule?.text,
                .repeatAnchor: task.repeatRule?.anchor?.description, .created: task.created.iso,
                .modified: task.modified.iso, .completed: task.completed?.iso,
            ]
            for (key, text) in texts { try fields.encode(text, forKey: key) }
            try fields.encode(task.isDone, forKey: .done)
            try fields.encode(task.tags, forKey: .tags)
        }
    }

    static func text(of document: TaskDocument) -> String {
        let sections: [Section] = document.sections.map {
            Section(
                id: $0.id.text, name: $0.name, created: $0.created.iso, modified: $0.modified.iso)
        }
        return """
            {
              "format": "rowan",
              "version": \(version),
              "sections": \(array(sections)),
              "tasks": \(array(document.outline.map { Item(task: $0.task, section: $0.section) }))
            }

            """
    }

    private static func array(_ values: [some Encodable]) -> String {
        let encoder: JSONEncoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        let lines: [String] = values.map { value in
            guard let data = try? encoder.encode(value) else {
                preconditionFailure("Strings and truth values can always be written as JSON.")
            }
            return "\n    " + String(decoding: data, as: UTF8.self)
        }
        return lines.isEmpty ? "[]" : "[" + lines.joined(separator: ",") + "\n  ]"
    }
}
