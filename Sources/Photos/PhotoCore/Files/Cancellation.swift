import Synchronization

/// A request to stop, which work on another thread looks at as it goes.
package final class Cancellation: Sendable {
    private let flag: Atomic<Bool> = Atomic(false)

    package init() {}

    package var isCancelled: Bool { flag.load(ordering: .relaxed) }

    package func cancel() { flag.store(true, ordering: .relaxed) }
}
