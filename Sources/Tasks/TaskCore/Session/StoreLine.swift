import Dispatch
import Synchronization

/// The thread that works on a store, and the messages on their way back from it.
///
/// It starts to load the tasks as soon as it is made, so make it before the window.
package final class StoreLine: Sendable {
    typealias Completion = @MainActor @Sendable () -> Void

    enum Message: Sendable {
        case report(StoreWorker.Report)
        case completion(Completion)
        case day(Day)
    }

    private struct Shared {
        var messages: [Message] = []
        var wake: Completion?
        var today: Day
        var watcher: StoreWatcher?
    }

    package let path: String
    private let clock: @Sendable () -> Day
    private let tickSeconds: Int
    private let queue: DispatchQueue = DispatchQueue(label: "dev.rowan.tasks")
    private let worker: StoreWorker
    private let loaded: DispatchGroup = DispatchGroup()
    private let shared: Mutex<Shared>

    /// - Parameter tickSeconds: How often `clock` is read. Midnight falls on a quarter of an hour
    ///   in every time zone.
    package init(
        path: String, tickSeconds: Int = 900, clock: @escaping @Sendable () -> Day = { .today }
    ) {
        self.tickSeconds = tickSeconds
        self.path = path
        self.clock = clock
        worker = StoreWorker(path: path)
        shared = Mutex(Shared(today: clock()))
        queue.async(group: loaded) { self.post(self.worker.catchUp()) }
    }

    /// `wake` is called on the main thread when there are messages.
    func start(waking wake: @escaping Completion) {
        shared.withLock { $0.wake = wake }
        DispatchQueue.main.async { wake() }
        queue.async {
            let watcher: StoreWatcher = StoreWatcher(
                path: self.path, queue: self.queue, tickSeconds: self.tickSeconds
            ) { [weak self] in self?.look(isQuiet: $0) }
            self.shared.withLock { if $0.wake != nil { $0.watcher = watcher } }
        }
    }

    func stop() { shared.withLock { ($0.wake, $0.watcher) = (nil, nil) } }

    func lookNow() { queue.async { self.shared.withLock { $0.watcher }?.lookNow() } }

    func awaitJobs() { queue.sync {} }

    func drain() { queue.sync { worker.close() } }

    func awaitFirstReport(milliseconds: Int) {
        _ = loaded.wait(timeout: .now() + .milliseconds(milliseconds))
    }

    func submit(waitingMilliseconds: Int, _ job: @escaping @Sendable (StoreWorker) -> Completion) {
        let done: DispatchGroup = DispatchGroup()
        queue.async(group: done) {
            let completion: Completion = job(self.worker)
            self.post(self.worker.catchUp())
            self.post(.completion(completion))
        }
        _ = done.wait(timeout: .now() + .milliseconds(waitingMilliseconds))
    }

    func nextMessage() -> Message? {
        shared.withLock { $0.messages.isEmpty ? nil : $0.messages.removeFirst() }
    }

    /// Looks for outside changes and for midnight.
    private func look(isQuiet: Bool) {
        post(worker.catchUp())
        if isQuiet { post(worker.maintain()) }
        let today: Day = clock()
        if shared.withLock({ exchange(&$0.today, with: today) }) != today { post(.day(today)) }
    }

    private func post(_ report: StoreWorker.Report?) {
        if let report { post(.report(report)) }
    }

    private func post(_ message: Message) {
        let wake: Completion? = shared.withLock {
            $0.messages.append(message)
            return $0.wake
        }
        if let wake { DispatchQueue.main.async { wake() } }
    }
}
