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
    }

    package let path: String
    private let clock: @Sendable () -> Day
    private let queue: DispatchQueue = DispatchQueue(label: "dev.rowan.tasks")
    private let worker: StoreWorker
    private let loaded: DispatchGroup = DispatchGroup()
    private let shared: Mutex<Shared>

    package init(path: String, clock: @escaping @Sendable () -> Day = { .today }) {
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
        scheduleLook()
    }

    func stop() { shared.withLock { $0.wake = nil } }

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

    /// Looks for outside changes and for midnight. A file monitor would not do: a commit becomes
    /// visible through shared memory, after the last write that a monitor sees.
    private func scheduleLook() {
        queue.asyncAfter(deadline: .now() + .milliseconds(500)) {
            guard self.shared.withLock({ $0.wake != nil }) else { return }
            self.post(self.worker.catchUp())
            self.post(self.worker.maintain())
            let today: Day = self.clock()
            if self.shared.withLock({ exchange(&$0.today, with: today) }) != today {
                self.post(.day(today))
            }
            self.scheduleLook()
        }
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
