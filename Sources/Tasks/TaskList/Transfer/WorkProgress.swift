import Platform
import Synchronization

/// What work on another thread shares with the dialog that shows it.
final class WorkProgress: Sendable {
    let cancellation = Cancellation()
    private let share = Mutex<Double>(0)

    var fraction: Double { share.withLock { $0 } }

    func report(_ fraction: Double) { share.withLock { $0 = fraction } }
}
