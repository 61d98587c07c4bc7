import Synchronization

/// What work on another thread shares with the dialog that shows it.
final class WorkProgress: Sendable {
    private let state: Mutex<(fraction: Double, isCancelled: Bool)> = Mutex((0, false))

    var fraction: Double { state.withLock { $0.fraction } }
    var isCancelled: Bool { state.withLock { $0.isCancelled } }

    func cancel() { state.withLock { $0.isCancelled = true } }

    /// Throws once the user has cancelled.
    func report(_ fraction: Double) throws {
        state.withLock { $0.fraction = fraction }
        if isCancelled { throw CancellationError() }
    }
}
