import Dispatch
import Platform

/// Keeps a list's model in step with a store, whoever writes to it.
///
/// No call waits. Work on the store is done in order on another thread, and its completion always
/// comes later, when the model shows its result. The model never shows what isn't stored.
@MainActor
package final class TaskSession {
    package enum State {
        case loading, ready
        case unavailable(any Error)
    }

    package typealias Completion<T> = @MainActor (Result<T, any Error>) -> Void

    package let model: TaskListModel
    package let backups: Backups
    /// The backups as they were when the store was last quiet.
    package private(set) var knownBackups: [Backup] = []
    package private(set) var state: State = .loading
    /// Called after the model or the state has changed.
    package var onChange: (() -> Void)?
    /// Called with true when work begins, and with false after the last completion.
    package var onBusy: ((Bool) -> Void)?
    /// Called with a sentence for the user about something that stops no work.
    package var onNotice: ((String) -> Void)?

    /// Called when the store's files have been written, also where no task has changed.
    package var onWrite: (() -> Void)?
    private let worker: StoreWorker
    private let today: () -> Day
    private let abandonment = Cancellation()
    private var watcher: StoreWatcher?
    private var reminders: ReminderService?
    private var ticker: WallClockTicker?
    private var zoneOffsets: [Int] = Zone.localOffsets
    private var unfinished: Int = 0
    private var idleHandlers: [() -> Void] = []

    /// Starts to load the tasks at once, so make it before the window.
    ///
    /// - Parameter tickSeconds: How often `today` is read, if nothing else gives cause.
    package init(
        path: String, options: ViewOptions, tickSeconds: Int = WallClockTicker.quarterOfAnHour,
        today: @escaping () -> Day = { .today }
    ) {
        self.today = today
        model = TaskListModel(options: options)
        backups = Backups(ofStoreAt: path)
        worker = StoreWorker(path: path)
        let look: @Sendable (Bool) -> Void = { [weak self, worker, backups] isQuiet in
            if let report = worker.assumeIsolated({ $0.catchUp() }) {
                DispatchQueue.main.async { self?.show(report) }
            }
            DispatchQueue.main.async { self?.onWrite?() }
            guard isQuiet else { return }
            let report: StoreWorker.Report? = worker.assumeIsolated { $0.maintain() }
            let found: [Backup] = backups.all
            DispatchQueue.main.async {
                self?.knownBackups = found
                self?.reminders?.look()
                if let report { self?.show(report) }
            }
        }
        // What this leaves out comes with the watcher's first look, when the window has been drawn.
        worker.send { [weak self] worker in
            if let report = worker.readFirst(for: options.place) {
                DispatchQueue.main.async { self?.show(report) }
            }
        }
        watcher = StoreWatcher(path: path, executor: worker.executor, look: look)
        ticker = WallClockTicker(seconds: tickSeconds) { [weak self] in self?.lookNow() }
    }

    isolated deinit { watcher?.stop() }

    package var isBusy: Bool { unfinished > 0 }

    /// Runs `body` as one transaction and one undo step.
    package func edit<T: Sendable>(
        _ body: @escaping @Sendable (TaskEditor) throws -> T, then finish: @escaping Completion<T>
    ) {
        useStore({ try $0.edit(body) }, then: finish)
    }

    /// Runs `body` on the store itself, to export, undo or restore.
    package func useStore<T: Sendable>(
        _ body: @escaping @Sendable (TaskStore) throws -> T, then finish: @escaping Completion<T>
    ) {
        submit(
            { [abandonment] worker in
                try worker.use { store in
                    store.cancellation = abandonment
                    return try body(store)
                }
            }, then: finish)
    }

    /// Closes the store, runs `repair` on its files, and opens it again.
    package func reopen<T: Sendable>(
        after repair: @escaping @Sendable (Backups) throws -> T,
        then finish: @escaping Completion<T>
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

    /// Shows the store's reminders until it is closed. It lets `rowan tasks remind` go first, since a
    /// notice's buttons work only while the program that sent it runs.
    package func startReminders(on board: any NoticeBoard) -> ReminderService {
        let service = ReminderService(worker: worker, board: board, patience: 1500)
        reminders = service
        return service
    }

    /// The session's own opening of the store, for sync.
    package var sharedStore: SharedStore { SharedStore(worker) }

    /// Reads the date and the store afresh. Call it when the user comes back from elsewhere.
    package func lookNow() {
        readDate()
        watcher?.lookNow()
    }

    /// Moves the model on to another day or time zone, if there is one.
    package func readDate() {
        let day: Day = today()
        let offsets: [Int] = Zone.localOffsets
        let hasTravelled: Bool = exchange(&zoneOffsets, with: offsets) != offsets
        guard day != model.options.today || hasTravelled else { return }
        if hasTravelled { model.followTimeZone() }
        model.options.today = day
        onChange?()
    }

    /// Calls `handler` once no work is left, which may be at once.
    package func whenIdle(_ handler: @escaping () -> Void) {
        if isBusy { idleHandlers.append(handler) } else { handler() }
    }

    /// Gives up the work that is still waiting, for good.
    package func abandon() { abandonment.cancel() }

    /// Closes the store after the work under way, and then calls `finish`. After `abandon()`, that
    /// doesn't wait for the work.
    package func close(then finish: @escaping @MainActor () -> Void = {}) {
        watcher.take()?.stop()
        reminders.take()?.stop()
        ticker = nil
        let waits: Bool = !abandonment.isCancelled
        worker.send { worker in
            worker.close()
            if waits { DispatchQueue.main.async(execute: finish) }
        }
        if !waits { DispatchQueue.main.async(execute: finish) }
    }

    private func submit<T: Sendable>(
        _ body: @escaping @Sendable (isolated StoreWorker) throws -> T,
        then finish: @escaping Completion<T>
    ) {
        unfinished += 1
        worker.send { [weak self, abandonment] worker in
            let result: Result<T, any Error>
            do {
                try abandonment.check()
                result = .success(try body(worker))
            } catch {
                result = .failure(error)
            }
            let report: StoreWorker.Report? = worker.catchUp()
            DispatchQueue.main.async {
                guard let self else { return }
                if let report { self.show(report) }
                finish(result)
                self.noteFinished()
            }
        }
        if unfinished == 1 { onBusy?(true) }
    }

    private func noteFinished() {
        unfinished -= 1
        if !isBusy { onBusy?(false) }
        while !isBusy, !idleHandlers.isEmpty { idleHandlers.removeFirst()() }
    }

    private func show(_ report: StoreWorker.Report) {
        switch report {
        case .whole(let tree):
            state = .ready
            model.replace(with: tree)
        case .changes(let changes): model.apply(changes)
        case .unavailable(let error): state = .unavailable(error)
        case .notice(let sentence): onNotice?(sentence)
        }
        onChange?()
    }
}
