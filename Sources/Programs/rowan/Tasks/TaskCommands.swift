import FoundationEssentials
import Platform
import TaskCore
import TaskList
import TaskSync
import WindowKit

@MainActor
enum TaskCommands {
    static var window: any WindowController.Type { TaskListController.self }

    static var all: [Command] {
        [
            ListingCommand.command, AddCommand.command, EditCommand.command, done, reopen, remove,
            ListCommands.command, undo, redo, restore, AccountCommands.command, SyncCommand.command,
            ConflictCommands.command, RemindCommand.command,
        ]
    }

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
            store.clearOldTrash()
            store.shrinkIfDue()
            do {
                try backups.makeIfDue(of: store, isJustVerified: true)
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

    /// All that the store holds, even where nothing can be written.
    static func tree() throws -> TaskTree {
        try read(
            { store in
                store.clearOldTrash()
                return try store.tree()
            }, orWithoutWriting: { $0 })
    }

    /// Quicker than `tree().directory`, since it reads no task.
    static func directory() throws -> Directory {
        try read({ try $0.directory() }, orWithoutWriting: \.directory)
    }

    private static func read<T>(
        _ body: (TaskStore) throws -> T, orWithoutWriting part: (TaskTree) -> T
    ) throws -> T {
        do {
            return try withStore(body)
        } catch let error where !(error is CommandFailure) {
            guard let found = try? TaskStore.treeWithoutWriting(at: TaskStore.defaultPath) else {
                throw error
            }
            return part(found)
        }
    }

    /// The whole id of the task that `--show` names, or its word for Today.
    static func itemToShow(_ text: String) throws -> String {
        if text == ReminderService.todayItem { return text }
        return try withStore { try $0.edit { try $0.task(withPrefix: text).id.text } }
    }

    /// Makes one undo step, and then says what it did and what `body` returns.
    static func edit(_ body: (TaskEditor) throws -> [String]) throws {
        let notes: [String] = try withStore { store in
            try store.edit { editor in
                let notes: [String] = try body(editor)
                return (editor.step.map { [$0.summary] } ?? []) + notes
            }
        }
        for note in notes { Console.note(note) }
    }

    /// The tasks that the operands name, each once.
    static func ids(in call: Invocation, with editor: TaskEditor, allowingTrash: Bool = false)
        throws
        -> [UUID]
    {
        try call.operands.map {
            try editor.task(withPrefix: $0.text, allowingTrash: allowingTrash).id
        }.uniqued()
    }

    private static var reopen: Command {
        editing(
            name: "reopen", summary: tr("Open done tasks, or bring tasks out of the Trash"),
            allowingTrash: true
        ) { editor, ids in
            // One that comes out of the Trash is as it went in, done or not.
            try editor.reopen(ids)
            try editor.putBack(ids)
            return editor.step == nil ? [tr("Already open.")] : []
        }
    }

    private static var done: Command {
        editing(name: "done", summary: tr("Complete tasks")) { editor, ids in
            let successors: [TaskRecord] = try editor.complete(ids)
            return editor.step == nil
                ? [tr("Already done.")]
                : successors.map { tr("The next one is due on %s.", $0.dueAt?.description ?? "") }
        }
    }

    private static var remove: Command {
        editing(name: "remove", summary: tr("Send tasks to the Trash, with their subtasks")) {
            editor, ids in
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
            SyncCommand.ask(try SyncCommand.read { try SyncStatus($0) }.questions)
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

    /// A command that edits tasks named by id.
    private static func editing(
        name: String, summary: String, allowingTrash: Bool = false,
        _ body: @escaping (TaskEditor, [UUID]) throws -> [String]
    ) -> Command {
        Command(
            name: name, operands: ["ID..."], summary: summary,
            details: tr("An ID may be shortened to any prefix that only one task has.")
        ) { call in
            try edit { try body($0, ids(in: call, with: $0, allowingTrash: allowingTrash)) }
        }
    }
}
