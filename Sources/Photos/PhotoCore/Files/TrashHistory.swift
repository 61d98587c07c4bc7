import Dispatch
import Platform

/// Moves files to the trash away from the main thread, and brings them back, the latest first.
package actor TrashHistory: QueueActor {
    package struct Report: Sendable {
        package var moved: [BytePath] = []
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
    /// The files of each move that can be undone.
    private var moves: [[TrashedFile]] = []

    package init() {}

    /// Whether to ask before `count` pictures are trashed: there are many, or none can be seen.
    package static func needsConsent(count: Int, isAnyInView: Bool) -> Bool {
        count >= 20 || !isAnyInView
    }

    /// `progress` is given the number done, a few times a second, if the work takes that long.
    package nonisolated func trash(
        _ paths: [BytePath], cancellation: Cancellation,
        progress: @escaping @MainActor (Int) -> Void, done: @escaping @MainActor (Report) -> Void
    ) {
        send { history in
            let report: Report = history.move(paths, cancellation: cancellation, progress: progress)
            DispatchQueue.main.async { done(report) }
        }
    }

    /// The report is empty if there is nothing to undo.
    package nonisolated func undo(done: @escaping @MainActor (Report) -> Void) {
        send { history in
            let report: Report = history.restoreLatest()
            DispatchQueue.main.async { done(report) }
        }
    }

    private func move(
        _ paths: [BytePath], cancellation: Cancellation,
        progress: @escaping @MainActor (Int) -> Void
    ) -> Report {
        var trashed: [TrashedFile] = []
        var failures: [TrashedFile.Failure] = []
        var due: DispatchTime = .now() + 0.3
        for (index, path) in paths.enumerated() where !cancellation.isCancelled {
            do {
                trashed.append(try TrashedFile(trashing: path))
            } catch {
                failures.append(error)
            }
            guard DispatchTime.now() > due else { continue }
            due = .now() + 0.3
            DispatchQueue.main.async { progress(index + 1) }
        }
        if !trashed.isEmpty { moves.append(trashed) }
        return Report(moved: trashed.map(\.path), failures: failures)
    }

    private func restoreLatest() -> Report {
        var report = Report()
        for file in moves.popLast() ?? [] {
            do {
                try file.restore()
                report.moved.append(file.path)
            } catch {
                report.failures.append(error)
            }
        }
        return report
    }
}
