import FoundationEssentials
import TaskCore

/// The schedule of each account, so that one which fails holds up no other. All times are
/// milliseconds since 1970.
struct SyncTimetable {
    private var status = SyncStatus()
    private var schedules: [UUID: SyncSchedule] = [:]

    mutating func take(_ new: SyncStatus, at now: Int) {
        let old: SyncStatus = exchange(&status, with: new)
        let earlier: [UUID: SyncSchedule] = exchange(&schedules, with: [:])
        for account in new.accounts {
            var schedule: SyncSchedule = earlier[account.id] ?? SyncSchedule()
            // Only a new login takes an error away without a success.
            if let before = old.accounts.first(where: { $0.id == account.id }),
                before.lastError != nil,
                account.lastError == nil, account.lastSuccess == before.lastSuccess
            {
                schedule = SyncSchedule()
            }
            if new.waiting > 0, new.lastStep != old.lastStep { schedule.noteEdit(at: now) }
            schedules[account.id] = schedule
        }
    }

    mutating func noteReturn(at now: Int) {
        for id in schedules.keys { schedules[id]?.noteReturn(at: now) }
    }

    /// Nil with no account.
    func next(now: Int) -> Int? { status.accounts.compactMap { next(for: $0, now: now) }.min() }

    /// Returns the accounts that the round is to leave out.
    mutating func noteStart(at now: Int, ofAll: Bool) -> Set<UUID> {
        let later: [Account] =
            ofAll ? [] : status.accounts.filter { next(for: $0, now: now) ?? now > now }
        let skipped = Set(later.map(\.id))
        for id in schedules.keys where !skipped.contains(id) { schedules[id]?.noteStart() }
        return skipped
    }

    mutating func noteEnd(_ result: Result<SyncReport, any Error>, skipped: Set<UUID>, at now: Int)
    {
        for id in schedules.keys where !skipped.contains(id) {
            let error: (any Error)? =
                switch result {
                case .success(let report): report.failures.first { $0.account.id == id }?.error
                case .failure(let error): error
                }
            schedules[id]?.noteEnd(
                at: now,
                hasFailed: !(error == nil || error is CancellationError || error is ListFailure),
                needsUser: (error as? SyncError)?.needsUser == true)
        }
    }

    private func next(for account: Account, now: Int) -> Int? {
        schedules[account.id]?.next(now: now, lastSuccess: account.lastSuccess?.milliseconds)
    }
}
