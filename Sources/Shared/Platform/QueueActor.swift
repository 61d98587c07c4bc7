import Dispatch

/// Runs an actor's jobs on a serial queue of its own, where they may wait for a disk or a lock.
/// Swift's shared threads must never wait.
package final class QueueExecutor: SerialExecutor {
    package let queue: DispatchQueue

    package init(label: String) { queue = DispatchQueue(label: label) }

    package func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        queue.async { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
    }

    package func checkIsolated() { dispatchPrecondition(condition: .onQueue(queue)) }
}

/// An actor that lives on a `QueueExecutor`.
///
/// Its timers and watchers are put on `executor.queue`, and enter it with `assumeIsolated`.
package protocol QueueActor: Actor {
    nonisolated var executor: QueueExecutor { get }
}

extension QueueActor {
    package nonisolated var unownedExecutor: UnownedSerialExecutor {
        executor.asUnownedSerialExecutor()
    }

    /// Runs `job` later. Jobs run in the order in which they were sent, which Swift's tasks don't.
    package nonisolated func send(_ job: @escaping @Sendable (isolated Self) -> Void) {
        executor.queue.async { self.assumeIsolated(job) }
    }

    /// Runs `job` after a pause, unless the actor has gone by then.
    package nonisolated func send(
        afterMilliseconds pause: Int, _ job: @escaping @Sendable (isolated Self) -> Void
    ) {
        executor.queue.asyncAfter(deadline: .now() + .milliseconds(pause)) { [weak self] in
            self?.assumeIsolated(job)
        }
    }
}
