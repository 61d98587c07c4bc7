import FoundationEssentials
import Platform
import TaskCore
import TaskList
import WindowKit

@MainActor
enum TaskCommands {
    static var window: any WindowController.Type { TaskListController.self }

    static var all: [Command] { [list, add, done, remove, undo, redo, restore] }

    /// Runs `body` on the user's store, and then makes the day's backup.
    static func withStore<T>(_ body: (TaskStore) throws -> T) throws -> T {
        let backups: Backups = Backups(ofStoreAt: TaskStore.defaultPath)
        do {
            let store: TaskStore = try TaskStore(path: TaskStore.defaultPath)
            if let notice = store.strayLogNotice { Console.note(notice) }
            // Asked again last: another writer may just have made the first edit and its backup.
            if try store.isUnused, let day = backups.newestGood?.day.description, try store.isUnused
            {
                Console.note(
                    tr(
                        "The task store was missing, so this one is new. “rowan tasks restore %s” brings back the last backup.",
                        day))
            }
            let result: T = try body(store)
            store.shrinkIfDue()
            do {
                try backups.makeIfDue(of: store)
            } catch {
                Console.complain(Backups.failureNotice(error))
            }
            return result
        } catch StoreError.damaged(TaskStore.defaultPath) {
            let advice: String =
                backups.newestGood.map {
                    tr("“rowan tasks restore” brings back the backup of %s.", $0.day.description)
                } ?? tr("There is no good backup. Move the file away to start a new list.")
            throw CommandFailure("\(StoreError.damaged(path: TaskStore.defaultPath)) \(advice)")
        }
    }

    /// Every section and task, even where nothing can be written.
    static func document() throws -> TaskDocument {
        do {
            return try withStore { try $0.document() }
        } catch let error where !(error is CommandFailure) {
            guard let found = try? TaskStore.documentWithoutWriting(at: TaskStore.defaultPath)
            else {
                throw error
            }
            return found
        }
    }

    private static var list: Command {
        Command(
            name: "list", summary: tr("List every task, by section"),
            options: [.init(name: "json", help: tr("Print one JSON array"))]
        ) { call in
            let document: TaskDocument = try Self.document()
            let lines: [String] =
                call.has("json") ? [try TaskListing.json(document)] : TaskListing.lines(document)
            if lines.isEmpty {
                Console.note(tr("There are no tasks. Add one with “rowan tasks add TEXT”."))
            } else {
                Console.print(lines.joined(separator: "\n"))
            }
        }
    }

    private static var add: Command {
        Command(
            name: "add", operands: ["TEXT..."], summary: tr("Add a task and print its id"),
            details: tr(
                "TEXT may hold !high, !medium or !low, #Section, @tag and a repeat such as “every monday”, and may end in a date such as “tomorrow” or “Mar 5”. Put it in single quotes, as the shell has its own use for ! and #."
            ), options: [.init(name: "plain", help: tr("Take all of TEXT as the title"))]
        ) { call in
            let text: String = call.operands.map(\.text).joined(separator: " ")
            if text.stripped.isEmpty { throw UsageError("\(TaskError.emptyTitle)") }
            let typed: QuickAdd =
                call.has("plain") ? QuickAdd(plain: text) : QuickAdd(text, today: .today)
            try withStore { store in Console.print(try store.edit { try $0.add(typed) }.id.text) }
        }
    }

    private static var done: Command {
        editing(name: "done", summary: tr("Complete tasks")) { editor, ids in
            let successors: [TaskRecord] = try editor.complete(ids)
            return editor.step == nil
                ? [tr("Already done.")]
                : successors.map { tr("The next one is due on %s.", $0.due?.description ?? "") }
        }
    }

    private static var remove: Command {
        editing(name: "remove", summary: tr("Delete tasks, with their subtasks")) { editor, ids in
            try editor.remove(ids)
            return []
        }
    }

    private static var undo: Command {
        Command(name: "undo", summary: tr("Undo the last edit")) { _ in
            guard let step = try withStore({ try $0.revert(.undo) }) else {
                throw CommandFailure(tr("There is nothing to undo."))
            }
            Console.note(tr("Undone: %s", step.summary))
        }
    }

    private static var redo: Command {
        Command(name: "redo", summary: tr("Redo the edit that was last undone")) { _ in
            guard let step = try withStore({ try $0.revert(.redo) }) else {
                throw CommandFailure(tr("There is nothing to redo."))
            }
            Console.note(tr("Redone: %s", step.summary))
        }
    }

    private static var restore: Command {
        Command(
            name: "restore", operands: ["[DAY]"], summary: tr("Go back to a daily backup"),
            details: tr(
                "DAY is written YYYY-MM-DD; without it, the newest good backup is taken. Restoring can be undone. A damaged store is kept under another name."
            )
        ) { call in
            let backups: Backups = Backups(ofStoreAt: TaskStore.defaultPath)
            let backup: Backup = try chooseBackup(of: call.operands.first?.text, among: backups)
            do {
                try backups.restore(backup, into: TaskStore(path: TaskStore.defaultPath))
            } catch StoreError.damaged(TaskStore.defaultPath) {
                let kept: String = try backups.replaceDamagedStore(with: backup)
                Console.note(tr("The damaged store is kept as “%s”.", kept))
            }
            Console.note(tr("Restored the backup of %s", backup.day.description))
        }
    }

    private static func chooseBackup(of day: String?, among backups: Backups) throws -> Backup {
        guard let day, !backups.all.isEmpty else {
            guard let newest = backups.newestGood else {
                throw CommandFailure(tr("There is no good backup."))
            }
            return newest
        }
        if let backup = backups.all.first(where: { $0.day.description == day }) { return backup }
        let days: String = backups.all.map(\.day.description).joined(separator: ", ")
        throw CommandFailure(tr("There is no backup of %s. There are: %s.", day, days))
    }

    /// A command that edits tasks named by id, and then says what it did and what `edit` returns.
    private static func editing(
        name: String, summary: String, _ edit: @escaping (TaskEditor, [UUID]) throws -> [String]
    ) -> Command {
        Command(
            name: name, operands: ["ID..."], summary: summary,
            details: tr("An ID may be shortened to any prefix that only one task has.")
        ) { call in
            let notes: [String] = try withStore { store in
                try store.edit { editor in
                    let ids: [UUID] = try call.operands.map {
                        try editor.task(withPrefix: $0.text).id
                    }
                    let notes: [String] = try edit(editor, ids)
                    return (editor.step.map { [$0.summary] } ?? []) + notes
                }
            }
            for note in notes { Console.note(note) }
        }
    }
}
