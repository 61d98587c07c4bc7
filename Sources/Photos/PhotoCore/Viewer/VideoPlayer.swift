import Dispatch
import PhotoMedia
import Platform
import Synchronization

/// Keeps a `PlayerSession` going on a thread of its own. Dropping it ends the session.
final class VideoPlayer: Sendable {
    struct Report: Sendable {
        var status = PlayerStatus()
        var frame: Bitmap?
        var problem: PictureProblem?
        /// That of the last order which the status takes into account.
        var number: Int = 0
    }

    /// What the two threads share. Each side leaves only its latest word for the other.
    private final class Desk: Sendable {
        let order = Mutex<(order: PlayerOrder, number: Int)>((PlayerOrder(), 0))
        let report = Mutex<Report?>(nil)
        let bell = DispatchSemaphore(value: 0)
        let cancellation = Cancellation()
    }

    private let desk = Desk()

    init(_ path: BytePath, order: PlayerOrder, tell: @escaping @MainActor (Report) -> Void) {
        desk.order.withLock { $0.order = order }
        Workers.start(.viewer) { [desk] in
            do throws(PictureProblem) {
                try Self.run(PlayerSession(path), at: desk, tell: tell)
            } catch {
                Self.post(Report(problem: error), at: desk, to: tell)
            }
        }
    }

    deinit {
        desk.cancellation.cancel()
        desk.bell.signal()
    }

    /// Gives the order's number. A seek that is still to be passed on stays, unless there is a new one.
    func send(_ order: PlayerOrder) -> Int {
        defer { desk.bell.signal() }
        return desk.order.withLock { waiting in
            let seek: Double? = order.seek ?? waiting.order.seek
            waiting = (order, waiting.number + 1)
            waiting.order.seek = seek
            return waiting.number
        }
    }

    private static func run(
        _ session: PlayerSession, at desk: Desk, tell: @escaping @MainActor (Report) -> Void
    )
        throws(PictureProblem)
    {
        while !desk.cancellation.isCancelled {
            let (order, number): (PlayerOrder, Int) = desk.order.withLock { waiting in
                defer { waiting.order.seek = nil }
                return waiting
            }
            let (status, frame) = try session.carryOn(order, cancellation: desk.cancellation)
            post(Report(status: status, frame: frame, number: number), at: desk, to: tell)
            if !status.isBusy, !order.isPlaying || status.isAtEnd { desk.bell.wait() }
        }
    }

    /// A frame that the main thread has had no time for gives way to the next.
    private static func post(
        _ report: Report, at desk: Desk, to tell: @escaping @MainActor (Report) -> Void
    ) {
        desk.report.withLock { waiting in
            let unread: Report? = exchange(&waiting, with: report)
            waiting?.frame = report.frame ?? unread?.frame
            guard unread == nil else { return }
            DispatchQueue.main.async {
                if let latest: Report = desk.report.withLock({ $0.take() }),
                    !desk.cancellation.isCancelled
                {
                    tell(latest)
                }
            }
        }
    }
}
