import Database

/// One user action in the undo history.
package struct UndoStep: Equatable, Sendable {
    /// The store's revision that the step made.
    package let number: Int
    /// What was done, such as "Deleted “Buy milk”".
    package let summary: String
}

package enum HistoryStack: String, Sendable { case undo, redo }

/// Who makes a write. Only the user's is an undo step.
package enum Origin: Sendable {
    case user, sync
    /// Rowan's own tidying, which never waits for another writer.
    case upkeep
}

/// The undo and redo stacks. A step holds the earlier state of each row that it wrote.
///
/// Undo works by field because every other write is carried into those states: see `Rebase`.
struct History {
    let database: Database

    init(_ database: Database) { self.database = database }

    func top(of stack: HistoryStack) throws -> UndoStep? {
        try database.rows(
            "SELECT step, summary FROM steps WHERE stack = ? ORDER BY step DESC LIMIT 1",
            [stack.rawValue]
        ) { UndoStep(number: $0.int(0), summary: $0.text(1)) }.first
    }

    /// Enters a write, whose rows have been remembered under its number.
    func record(_ step: UndoStep, origin: Origin) throws {
        guard origin == .user else { return try absorb(step.number) }
        try push(step, on: .undo)
        try forget(try database.rows("SELECT step FROM steps WHERE stack = 'redo'") { $0.int(0) })
        try forget(
            try database.rows(
                "SELECT step FROM steps ORDER BY step DESC LIMIT -1 OFFSET ?", [Limits.undoSteps]
            ) { $0.int(0) })
    }

    /// Puts back the rows of `step`, and leaves on the other stack a step that reverses that.
    func revert(_ step: UndoStep, of stack: HistoryStack) throws {
        let reversal: UndoStep = UndoStep(number: try database.revision + 1, summary: step.summary)
        for table in Table.all {
            try database.run(table.rememberForReversal, [reversal.number, step.number])
            try database.run(table.revert, [reversal.number, step.number])
        }
        if try database.integer("SELECT overtaken FROM steps WHERE step = ?", [step.number]) == 1 {
            try Mender(TaskEditor(StepWriter(database))).mend()
        }
        try TaskEditor(StepWriter(database)).sync.followReversal(of: step, isRedo: stack == .redo)
        try forget([step.number])
        try push(reversal, on: stack == .undo ? .redo : .undo)
    }

    /// Makes a write part of every step's past, so that no undo or redo takes it back.
    private func absorb(_ write: Int) throws {
        for table in Table.all {
            try database.run(table.rebase.keepRows, [write])
            try database.run(table.rebase.carryFields, [write])
        }
        try forget([write])
        try database.run("UPDATE steps SET overtaken = 1")
        try database.run("UPDATE store SET revision = ?", [write])
    }

    private func push(_ step: UndoStep, on stack: HistoryStack) throws {
        try database.run(
            "INSERT INTO steps (step, stack, summary) VALUES (?, ?, ?)",
            [step.number, stack.rawValue, step.summary])
        try database.run("UPDATE store SET revision = ?", [step.number])
    }

    private func forget(_ steps: [Int]) throws {
        for step in steps {
            for name in Table.all.map({ $0.name + "_history" }) + ["steps", "sync_restores"] {
                try database.run("DELETE FROM \(name) WHERE step = ?", [step])
            }
        }
    }
}
