import FoundationEssentials
import Platform
import TaskCore

/// Lists and tasks that show what Rowan can do, dated around a given day.
enum SampleTasks {
    /// Makes one of the lists a board.
    static func chooseLooks(in memory: PlaceMemory) {
        var board = ViewOptions(place: .list(id(ofList: boardName)))
        board.isBoard = true
        memory.remember(board)
    }

    static func add(with editor: TaskEditor, today: Day = .today) throws {
        editor.summarize(tr("Added the sample tasks"))
        var document = TaskDocument()
        var deleted: [UUID] = []
        for (name, lines) in lists {
            var list = ListRecord(id: id(ofList: name), name: name)
            if name == archivedName { list.archived = .now }
            document.lists.append(list)
            var section: UUID = list.id
            var parent: UUID?
            for line in lines.split(separator: "\n") {
                guard !line.hasSuffix(":") else {
                    document.sections.append(
                        SectionRecord(name: String(line.dropLast()), list: list.id))
                    section = document.sections[document.sections.count - 1].id
                    continue
                }
                let flags: Substring = line.prefix { "x-~^*> ".contains($0) }
                var task: TaskRecord = task(line.dropFirst(flags.count), flags: flags, today: today)
                task.section = section
                if flags.contains("-") { task.parent = parent } else { parent = task.id }
                if flags.contains("*") { deleted.append(task.id) }
                document.tasks.append(task)
            }
        }
        document.searches = searches.map { SavedSearch(name: $0, query: $1) }
        try editor.merge(document)
        try editor.remove(deleted)
    }

    private static func id(ofList name: String) -> UUID {
        name == ListRecord.defaultName ? ListRecord.defaultID : UUID(naming: "Sample list: " + name)
    }

    private static func task(_ line: Substring, flags: Substring, today: Day) -> TaskRecord {
        let parts: [Substring] = line.split(separator: "|")
        var task: TaskRecord = QuickAdd(String(parts[0]), today: today).task
        task.notes = parts.dropFirst().joined().stripped
        if flags.contains("x") {
            // Spread over the last days, so that the Logbook has several.
            task.completed = Timestamp(noonOf: today.adding(days: -1 - task.title.count % 4))
            task.created = min(task.created, task.completed ?? task.created)
        }
        if flags.contains("~") { task.due = today.adding(days: -2) }
        if flags.contains("^") { task.reminders = [.before(minutes: 30)] }
        if flags.contains(">") { task.start = task.due?.adding(days: -3) }
        return task
    }
}
