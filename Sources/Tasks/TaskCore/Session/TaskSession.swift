/// Keeps a model in step with a store, whoever writes to it.
///
/// All work on the store is done in order on another thread. A call waits a moment for it, so an
/// ordinary edit is stored and shown when the call returns, and a long one doesn't freeze the
/// window. The model never shows what isn't stored.
@MainActor
package final class TaskSession {
    package enum State {
        case loading, ready
        case unavailable(any Error)
    }

    package let model: TaskListModel
    package let backups: Backups
    package private(set) var state: State = .loading
    /// Called after the model or the state has changed.
    package var onChange: (() -> Void)?
    /// Called with true when work outlasts its call, and with false when all of it is done.
    package var onBusy: ((Bool) -> Void)?
    package var onBackupFailure: ((any Error) -> Void)?

    private let line: StoreLine
    private var unfinished: Int = 0
    private var isDelivering: Bool = false

    package init(_ line: StoreLine, options: ViewOptions) {
        self.line = line
        model = TaskListModel(options: options)
        backups = Backups(ofStoreAt: line.path)
        line.start { [weak self] in self?.deliver() }
    }

    deinit { line.stop() }

    /// Waits a moment for the first tasks, so that a window can open with them in place.
    package func awaitTasks(milliseconds: Int) {
        line.awaitFirstReport(milliseconds: milliseconds)
        deliver()
    }

    /// Runs `body` as one transaction and one undo step, and then updates the model.
    package func edit<T: Sendable>(
        _ body: @escaping @Sendable (TaskEditor) throws -> T,
        then finish: @escaping @MainActor (Result<T, any Error>) -> Void
    ) {
        read({ try $0.edit(body) }, then: finish)
    }

    /// Runs `body` on the store, and then updates the model.
    package func read<T: Sendable>(
        _ body: @escaping @Sendable (TaskStore) throws -> T,
        then finish: @escaping @MainActor (Result<T, any Error>) -> Void
    ) {
        submit({ try $0.use(body) }, then: finish)
    }

    /// Closes the store, runs `repair` on its files, and opens it again.
    package func reopen<T: Sendable>(
        after repair: @escaping @Sendable (Backups) throws -> T,
        then finish: @escaping @MainActor (Result<T, any Error>) -> Void
    ) {
        submit(
            { [backups] worker in
                worker.close()
                return try repair(backups)
            }, then: finish)
    }

    /// Runs `body` on the backups, which works even when the store doesn't.
    package func inspectBackups<T: Sendable>(
        _ body: @escaping @Sendable (Backups) -> T, then finish: @escaping @MainActor (T) -> Void
    ) {
        submit(
            { [backups] _ in body(backups) },
            then: { result in
                if case .success(let value) = result { finish(value) }
            })
    }

    /// Reads the date and the store afresh. Call it when the user comes back from elsewhere.
    package func lookNow() { line.lookNow() }

    /// Waits for the edits under way, and calls their completions.
    package func awaitEdits() {
        line.awaitJobs()
        deliver()
    }

    /// Waits for the edits under way, and closes the store.
    package func close() {
        line.stop()
        line.drain()
    }

    private func submit<T: Sendable>(
        _ body: @escaping @Sendable (StoreWorker) throws -> T,
        then finish: @escaping @MainActor (Result<T, any Error>) -> Void
    ) {
        unfinished += 1
        line.submit(waitingMilliseconds: unfinished == 1 ? 100 : 0) { [weak self] worker in
            let result: Result<T, any Error> = Result { try body(worker) }
            return { [weak self] in
                self?.unfinished -= 1
                finish(result)
            }
        }
        deliver()
    }

    private func deliver() {
        // A completion may start more work, whose results must wait for those before them.
        guard !isDelivering else { return }
        isDelivering = true
        while let message = line.nextMessage() {
            switch message {
            case .report(let report): take(report)
            case .completion(let finish): finish()
            case .day(let today):
                model.options.today = today
                onChange?()
            }
        }
        isDelivering = false
        onBusy?(unfinished > 0)
    }

    private func take(_ report: StoreWorker.Report) {
        switch report {
        case .whole(let tree):
            state = .ready
            model.replace(with: tree)
        case .changes(let changes): model.apply(changes)
        case .unavailable(let error): state = .unavailable(error)
        case .backupFailed(let error): onBackupFailure?(error)
        }
        onChange?()
    }
}
