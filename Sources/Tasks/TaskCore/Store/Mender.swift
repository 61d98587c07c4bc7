import Database
import FoundationEssentials

/// Makes the store whole again after an undo of a step that other writes have overtaken. They may
/// have put tasks into what the undo takes away, or taken away where it puts tasks back.
///
/// No task is lost by it. Complexity: O(n).
struct Mender {
    private let editor: TaskEditor
    private var writer: StepWriter { editor.writer }
    private var database: Database { editor.writer.database }

    init(_ editor: TaskEditor) { self.editor = editor }

    func mend() throws {
        let filled: String = "SELECT section FROM tasks WHERE NOT deleted AND trashed IS NULL"
        try keep(SectionRecord.table, withIDs: filled)
        try keep(
            ListRecord.table,
            withIDs: filled
                + " UNION SELECT list FROM sections WHERE NOT deleted AND trashed IS NULL"
        )
        try breakCycles()
        try reuniteFamilies()
        for id in try database.rows(filled + " GROUP BY section", [], { $0.uuid(0) }) {
            let home: UUID = try editor.sections.bringBack(id)
            guard home != id else { continue }
            let stranded: [TaskRecord] = try database.records(
                where: "section = ? AND parent IS NULL ORDER BY position", [id])
            try editor.storedTree.move(stranded, to: .end(of: home))
        }
    }

    /// Takes back the undo's removal of these rows.
    private func keep(_ table: Table, withIDs query: String) throws {
        let name: String = table.name
        try database.run(
            table.revert
                + " AND (\(name).deleted OR \(name).trashed NOT NULL) AND \(name).id IN (\(query))",
            [writer.step, writer.step])
    }

    private func breakCycles() throws {
        let written: [TaskRecord] = try database.records(
            where: "revision = ? AND parent NOT NULL", [writer.step])
        for var task in written
        where try editor.storedTree.ancestors(of: task).count > Limits.subtaskDepth {
            task.parent = nil
            try writer.write(task)
        }
    }

    /// A subtask follows its parent to another section, and leaves one that is gone.
    private func reuniteFamilies() throws {
        for _ in 0...Limits.subtaskDepth {
            let strays: [TaskRecord] = try database.records(
                where: """
                    parent NOT NULL AND NOT EXISTS (
                        SELECT 1 FROM tasks AS above
                        WHERE above.id = tasks.parent AND above.section = tasks.section
                            AND (above.trashed IS NULL OR tasks.trashed NOT NULL))
                    """)
            if strays.isEmpty { return }
            for var task in strays {
                let parent: TaskRecord? = try task.parent.flatMap(editor.storedTree.anyTask)
                if let parent, parent.trashed == nil || task.trashed != nil {
                    task.section = parent.section
                } else {
                    task.parent = nil
                }
                try writer.write(task)
            }
        }
    }
}
