import Dispatch
import FoundationEssentials
import Platform
import TaskCore

/// Syncs in the background: shortly after an edit, when the user comes back, and now and then. The
/// window has one, and so has `rowan tasks remind`. In between, and with no account, nothing runs.
@MainActor
package final class SyncService {
    package private(set) var status = SyncStatus()
    package private(set) var isSyncing: Bool = false
    package private(set) var progress: SyncProgress?
    /// Why the last round could not even note its failure in the store.
    package private(set) var storeFailure: String?
    /// Called after any of those has changed.
    package var changeHandler: () -> Void = {}

    private let store: SharedStore
    /// Rounds and changes of accounts take turns here.
    private let queue = DispatchQueue(label: "dev.rowan.sync")
    private var timetable = SyncTimetable()
    private var ticker: WallClockTicker?
    private var round: Cancellation?
    private var isRoundWanted: Bool = false
    private var isLookDue: Bool = false
    private var isLooking: Bool = false
    private var isStopped: Bool = false

    package init(store: SharedStore) { self.store = store }

    /// Call it when the store may have changed.
    package func look() {
        isLookDue = true
        guard !isLooking, !isStopped else { return }
        (isLooking, isLookDue) = (true, false)
        store.read {
            try SyncStatus($0)
        } then: { [weak self] status in
            guard let self else { return }
            isLooking = false
            if let status { take(status) }
            if isLookDue { look() }
        }
    }

    /// Call it when the user comes back from elsewhere.
    package func noteReturn() {
        timetable.noteReturn(at: Timestamp.now.milliseconds)
        plan()
    }

    /// Starts a round now, or as soon as the one under way has ended.
    package func syncNow() {
        isRoundWanted = true
        startRound()
    }

    /// Ends the round under way. The next one goes on from there.
    package func cancelRound() { round?.cancel() }

    package func stop() {
        isStopped = true
        ticker = nil
        cancelRound()
    }

    /// Runs a change of accounts or an answer in place of any round under way, and syncs after it.
    package func perform<T: Sendable>(
        cancellation: Cancellation = Cancellation(),
        _ body: @escaping @Sendable (Syncer) throws -> T,
        then finish: @escaping @MainActor (Result<T, any Error>) -> Void
    ) {
        cancelRound()
        queue.async { [weak self, store] in
            let result = Result { try body(Syncer(store: store, cancellation: cancellation)) }
            DispatchQueue.main.async {
                finish(result)
                if case .success = result { self?.syncNow() } else { self?.look() }
            }
        }
    }

    private func take(_ new: SyncStatus) {
        let old: SyncStatus = exchange(&status, with: new)
        timetable.take(new, at: Timestamp.now.milliseconds)
        if new != old { changeHandler() }
        plan()
    }

    private func plan() {
        let now: Int = Timestamp.now.milliseconds
        guard let next = timetable.next(now: now), !isStopped else {
            ticker = nil
            return
        }
        guard !isSyncing else { return }
        guard next > now else { return startRound() }
        ticker = ticker ?? WallClockTicker(seconds: nil) { [weak self] in self?.plan() }
        ticker?.alarm = next
    }

    private func startRound() {
        guard !isSyncing, !isStopped else { return }
        var syncer = Syncer(store: store)
        syncer.progress = { [weak self] progress in
            DispatchQueue.main.async {
                self?.progress = progress
                self?.changeHandler()
            }
        }
        let skipped: Set<UUID> = timetable.noteStart(
            at: Timestamp.now.milliseconds, ofAll: isRoundWanted)
        (isSyncing, isRoundWanted, round) = (true, false, syncer.cancellation)
        changeHandler()
        queue.async { [weak self, syncer] in
            let result = Result { try syncer.sync(skipping: skipped) }
            let status: SyncStatus? =
                syncer.cancellation.isCancelled
                ? nil : try? syncer.store.read { try SyncStatus($0) }
            DispatchQueue.main.async { self?.endRound(result, skipped: skipped, status: status) }
        }
    }

    private func endRound(
        _ result: Result<SyncReport, any Error>, skipped: Set<UUID>, status new: SyncStatus?
    ) {
        storeFailure = nil
        if case .failure(let error) = result, !(error is CancellationError) {
            storeFailure = "\(error)"
        }
        if let new { take(new) }
        timetable.noteEnd(result, skipped: skipped, at: Timestamp.now.milliseconds)
        (isSyncing, progress, round) = (false, nil, nil)
        changeHandler()
        if isRoundWanted { startRound() } else { plan() }
    }
}
