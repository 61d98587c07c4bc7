import Dispatch
import Platform

/// Moves files to the trash away from the main thread, and brings them back, the last lot first.
/// Its queue alone touches the lots.
package final class TrashHistory: @unchecked Sendable {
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

    private let queue: DispatchQueue = DispatchQueue(label: "rowan.trash")
    private var lots: [[TrashedFile]] = []

    package init() {}

    /// `progress` is given the number done, a few times a second, if the work takes that long.
    package func trash(
        _ paths: [BytePath], cancellation: Cancellation,
        progress: @escaping @MainActor (Int) -> Void, done: @escaping @MainActor (Report) -> Void
    ) {
        queue.async {
            var lot: [TrashedFile] = []
            var failures: [TrashedFile.Failure] = []
            var due: DispatchTime = .now() + 0.3
            for (index, path) in paths.enumerated() where !cancellation.isCancelled {
                do throws(TrashedFile.Failure) {
                    lot.append(try TrashedFile(trashing: path))
                } catch {
                    failures.append(error)
                }
                guard DispatchTime.now() > due else { continue }
                due = .now() + 0.3
                DispatchQueue.main.async { progress(index + 1) }
            }
            if !lot.isEmpty { self.lots.append(lot) }
            let report: Report = Report(moved: lot.map(\.path), failures: failures)
            DispatchQueue.main.async { done(report) }
        }
    }

    /// The report is empty if there is nothing to undo.
    package func undo(done: @escaping @MainActor (Report) -> Void) {
        queue.async {
            var report: Report = Report()
            for file in self.lots.popLast() ?? [] {
                do throws(TrashedFile.Failure) {
                    try file.restore()
                    report.moved.append(file.path)
                } catch {
                    report.failures.append(error)
                }
            }
            DispatchQueue.main.async { [report] in done(report) }
        }
    }
}
