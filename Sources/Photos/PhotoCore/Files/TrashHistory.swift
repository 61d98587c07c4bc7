import Dispatch
import Platform

/// Moves files to the trash away from the main thread, and brings them back, the latest first.
package actor TrashHistory: QueueActor {
    package struct Report: Sendable {
        package var moved: [BytePath] = []
        /// Those that went with them.
        package var companions: [BytePath] = []
        var failures: [TrashedFile.Failure] = []

        /// The first few failures as one.
        package var failure: TrashedFile.Failure? {
            var lines: [String] = failures.prefix(3).map(\.description)
            if failures.count > 3 {
                lines.append(trn("and %d more", "and %d more", failures.count - 3))
            }
            return lines.isEmpty
                ? nil : TrashedFile.Failure(description: lines.joined(separator: "\n"))
        }
    }

    package nonisolated let executor = QueueExecutor(label: "rowan.trash")
    /// The moves that can be undone.
    private var moves: [TrashMove] = []

    package init() {}

    /// Whether to ask before `count` pictures are trashed: there are many, or none can be seen.
    package static func needsConsent(count: Int, isAnyInView: Bool) -> Bool {
        count >= 20 || !isAnyInView
    }

    /// `progress` is given the number done, a few times a second, if the work takes that long.
    package nonisolated func trash(
        _ paths: [BytePath], companions: [BytePath: [BytePath]] = [:], cancellation: Cancellation,
        progress: @escaping @MainActor (Int) -> Void, done: @escaping @MainActor (Report) -> Void
    ) {
        send { history in
            let report: Report = history.move(
                paths, companions: companions, cancellation: cancellation, progress: progress)
            DispatchQueue.main.async { done(report) }
        }
    }

    /// The report is empty if there is nothing to undo.
    package nonisolated func undo(done: @escaping @MainActor (Report) -> Void) {
        send { history in
            let report: Report = history.moves.popLast()?.undo() ?? Report()
            DispatchQueue.main.async { done(report) }
        }
    }

    private func move(
        _ paths: [BytePath], companions: [BytePath: [BytePath]], cancellation: Cancellation,
        progress: @escaping @MainActor (Int) -> Void
    ) -> Report {
        var move = TrashMove()
        var due: DispatchTime = .now() + 0.3
        for (index, path) in paths.enumerated() where !cancellation.isCancelled {
            move.trash(path, with: companions[path] ?? [])
            guard DispatchTime.now() > due else { continue }
            due = .now() + 0.3
            DispatchQueue.main.async { progress(index + 1) }
        }
        move.trashSidecars()
        if !move.report.moved.isEmpty { moves.append(move) }
        return move.report
    }
}
