import FoundationEssentials
import Platform
import TaskCore

/// Fifty tasks that show what the list can do, dated around a given day.
enum SampleTasks {
    static func add(with editor: TaskEditor, today: Day = .today) throws {
        editor.summarize(tr("Added the sample tasks"))
        var document: TaskDocument = TaskDocument()
        for (name, lines) in sections {
            let section: SectionRecord = SectionRecord(name: name)
            document.sections.append(section)
            var parent: UUID?
            for line in lines.split(separator: "\n") {
                let parts: [Substring] = line.split(separator: "|")
                let flags: Substring = parts[0].prefix { "x-~ ".contains($0) }
                var task: TaskRecord = QuickAdd(
                    String(parts[0].dropFirst(flags.count)), today: today
                ).task
                task.section = section.id
                task.notes = parts.dropFirst().joined().stripped
                if flags.contains("x") { task.completed = task.created }
                if flags.contains("~") { task.due = today.adding(days: -2) }
                if flags.contains("-") { task.parent = parent } else { parent = task.id }
                document.tasks.append(task)
            }
        }
        try editor.merge(document)
    }
}
