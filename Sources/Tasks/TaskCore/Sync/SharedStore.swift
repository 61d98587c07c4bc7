import Database
import Dispatch
import Platform

/// A store for work that runs on a thread of its own. A call waits for its turn among the store's
/// other uses in this program, so never make one on the main thread of a window.
package struct SharedStore: Sendable {
    private let worker: StoreWorker

    package init(path: String) { worker = StoreWorker(path: path) }

    init(_ worker: StoreWorker) { self.worker = worker }

    package var path: String { worker.path }

    /// Runs `body` on the store as it is at one moment.
    package func read<T: Sendable>(_ body: @Sendable (Database) throws -> T) throws -> T {
        try worker.executor.queue.sync { try worker.assumeIsolated { try $0.read(body) } }
    }

    /// The same without waiting. `finish` gets nil if the store can't be read.
    package func read<T: Sendable>(
        _ body: @escaping @Sendable (Database) throws -> T,
        then finish: @escaping @MainActor (T?) -> Void
    ) {
        worker.send { worker in
            let value: T? = try? worker.read(body)
            DispatchQueue.main.async { finish(value) }
        }
    }

    /// Runs `body` as one transaction.
    @discardableResult
    package func edit<T: Sendable>(origin: Origin, _ body: @Sendable (TaskEditor) throws -> T)
        throws
        -> T
    {
        try worker.executor.queue.sync {
            try worker.assumeIsolated { try $0.use { try $0.edit(origin: origin, body) } }
        }
    }

    package func close() {
        worker.executor.queue.sync { worker.assumeIsolated { $0.close() } }
    }
}
