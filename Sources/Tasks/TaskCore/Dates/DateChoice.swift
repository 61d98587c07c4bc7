/// A due date as the user picked it, for one task or several.
package struct DateChoice: Equatable, Sendable {
    package enum Change: Equatable, Sendable {
        /// Each task keeps its time.
        case day(Day)
        case exactly(Due)
        case noDate
    }

    package let change: Change
    /// Whether a repeat counts on from the new date. If not, only this occurrence moves.
    package let movesSeries: Bool

    package init(_ change: Change, movesSeries: Bool = false) {
        self.change = change
        self.movesSeries = movesSeries
    }

    /// What a task that is due at `old` becomes due at.
    package func due(after old: Due?) -> Due? {
        switch change {
        case .day(let day): old?.moved(to: day) ?? Due(day)
        case .exactly(let due): due
        case .noDate: nil
        }
    }

    /// A start that would hide the task past its new date is dropped.
    package func apply(to task: inout TaskRecord) {
        task.reschedule(to: due(after: task.dueAt), movingSeries: movesSeries)
        if let start = task.start, let day = task.dueAt?.local.day, start > day { task.start = nil }
    }
}
