import Synchronization

/// A request to stop, which work on another thread looks at as it goes. All long work is
/// cancelled through one of these.
package final class Cancellation: Sendable {
    private let flag: Atomic<Bool> = Atomic(false)

    package init() {}

    package var isCancelled: Bool { flag.load(ordering: .relaxed) }

    package func cancel() { flag.store(true, ordering: .relaxed) }

    /// Throws once the work has been cancelled.
    package func check() throws(CancellationError) {
        if isCancelled { throw CancellationError() }
    }
}
