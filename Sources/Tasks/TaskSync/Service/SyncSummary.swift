import Platform
import TaskCore

/// The state of sync in two short lines.
package struct SyncSummary: Equatable, Sendable {
    package let headline: String
    /// Empty if there is nothing more to say.
    package let detail: String
    package let isTrouble: Bool

    package init(_ status: SyncStatus, progress: SyncProgress?, hasFailed: Bool, today: Day) {
        let last: String = Self.words(forLastSuccess: status.lastSuccess, today: today)
        let trouble: String? =
            if !status.questions.isEmpty {
                tr("Sync needs your decision")
            } else if hasFailed || status.accounts.contains(where: { $0.lastError != nil }) {
                tr("Sync failed")
            } else if !status.problems.isEmpty {
                tr("Some tasks don’t sync")
            } else if !status.conflicts.isEmpty {
                trn("%d conflict to review", "%d conflicts to review", status.conflicts.count)
            } else {
                nil
            }
        // A short round is not worth a flicker.
        let work: String? = progress.flatMap { $0.total > 10 ? $0.words : nil }
        let waiting: [String] =
            status.waiting > 0 ? [trn("%d edit waits", "%d edits wait", status.waiting)] : []
        headline = work ?? trouble ?? last
        detail = (((work ?? trouble) == nil ? [] : [last]) + waiting).joined(separator: "\n")
        isTrouble = trouble != nil && work == nil
    }

    package static func words(forLastSuccess time: Timestamp?, today: Day) -> String {
        guard let moment = time.map({ Due($0) }) else { return tr("Not synced yet") }
        guard moment.day == today else {
            return tr("Last synced: %s", moment.day.name(today: today))
        }
        return tr("Last synced at %s", moment.time?.name ?? "")
    }
}

extension SyncProgress {
    package var words: String {
        phase == .sending
            ? tr("Sending %'d of %'d", done, total) : tr("Receiving %'d of %'d", done, total)
    }
}
