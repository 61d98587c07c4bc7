import PhotoMedia
import Platform

/// What undoes one job.
package struct Reversal: Sendable {
    /// About how much memory it holds.
    let bytes: Int
    /// Gives what is left to undo, if anything is.
    let undo: @Sendable (Work) -> Reversal?

    init?(marks: [(photo: BytePath, changes: [SidecarChange])]) {
        guard !marks.isEmpty else { return nil }
        bytes = marks.flatMap(\.changes).reduce(0) { $0 + 256 + ($1.old?.count ?? 0) }
        undo = { work in
            let left = work.each(marks) { photo, changes in
                for change in changes.reversed() { try change.undo() }
                work.report.done.append(photo)
                work.noteChanged([photo] + changes.map(\.sidecar))
            }
            return Reversal(marks: left)
        }
    }

    init?(_ move: TrashMove) {
        guard !move.report.done.isEmpty else { return nil }
        bytes = 512 * move.report.done.count
        undo = { work in
            work.report = move.undo()
            work.noteChanged(work.report.done + work.report.companions)
            return nil
        }
    }

    init?(_ journal: Mover.Journal) {
        guard !journal.isEmpty else { return nil }
        bytes = 512 * journal.items.count
        undo = { Reversal(journal.undo($0)) }
    }
}
