import Dispatch
import Glibc
import Platform

/// Says when to look at a store: after its files have changed, and when the day may have.
/// In between, nothing runs. It is used only on its queue.
///
/// A commit becomes visible through shared memory, some time after the last write that inotify
/// sees. So each event starts a few looks at growing intervals. A program that closes the store
/// gives one more event, after its commit.
final class StoreWatcher: @unchecked Sendable {
    private static let events: Int32 =
        IN_MODIFY | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO
        | IN_DELETE_SELF | IN_MOVE_SELF
    /// Milliseconds from an event to the first look, and from each look to the next.
    private static let pauses: [Int] = [10, 40, 150, 500, 2000, 8000]
    /// From this pause on the store is taken to be quiet. It is also the pace without inotify.
    private static let quietPause: Int = 500

    private let path: String
    private let queue: DispatchQueue
    private let tickSeconds: Int
    private let look: (_ isQuiet: Bool) -> Void
    private let followUp: any DispatchSourceTimer
    private let clock: any DispatchSourceTimer
    private var source: (any DispatchSourceRead)?
    private var pause: Int = StoreWatcher.quietPause

    /// `look` is also called whenever the time of day is a multiple of `tickSeconds`.
    init(
        path: String, queue: DispatchQueue, tickSeconds: Int,
        look: @escaping (_ isQuiet: Bool) -> Void
    ) {
        (self.path, self.queue, self.tickSeconds, self.look) = (path, queue, tickSeconds, look)
        followUp = DispatchSource.makeTimerSource(queue: queue)
        clock = DispatchSource.makeTimerSource(queue: queue)
        followUp.setEventHandler { [weak self] in self?.lookAgain() }
        clock.setEventHandler { [weak self] in self?.lookNow() }
        wait(Self.quietPause)
        awaitTick()
        followUp.activate()
        clock.activate()
    }

    deinit {
        followUp.cancel()
        clock.cancel()
        source?.cancel()
    }

    /// Looks for what gives no event: another time or time zone, a folder higher up that was
    /// replaced, or a write from another machine.
    func lookNow() {
        // The looks that follow an event keep their pace.
        if Self.pauses.contains(pause) { _ = lookOnce() } else { lookAgain() }
    }

    private func wait(_ milliseconds: Int) {
        pause = milliseconds
        followUp.schedule(deadline: .now() + .milliseconds(milliseconds))
    }

    /// The wall clock goes on while the machine sleeps.
    private func awaitTick() {
        let next: timespec = timespec(
            tv_sec: (time(nil) / tickSeconds + 1) * tickSeconds, tv_nsec: 50_000_000)
        clock.schedule(wallDeadline: DispatchWallTime(timespec: next))
    }

    /// Says whether inotify will tell of the next change.
    private func lookOnce() -> Bool {
        let isWatching: Bool = watchFolders()
        awaitTick()
        look(pause >= Self.quietPause)
        return isWatching
    }

    private func lookAgain() {
        let isWatching: Bool = lookOnce()
        // The last pause ends only if no tick comes first, as when the clock has been set back.
        let rest: Int = (tickSeconds + 10) * 1000
        wait(isWatching ? Self.pauses.first { $0 > pause } ?? rest : Self.quietPause)
    }

    /// Done before each look, as a folder may have been replaced. If the store is a link, SQLite
    /// writes beside its target.
    private func watchFolders() -> Bool {
        source = source ?? makeSource()
        guard let source else { return false }
        return [path, String(taking: realpath(path, nil)) ?? path].allSatisfy {
            inotify_add_watch(Int32(source.handle), Files.folder(of: $0), UInt32(Self.events)) >= 0
        }
    }

    private func makeSource() -> (any DispatchSourceRead)? {
        let descriptor: Int32 = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        guard descriptor >= 0 else { return nil }
        let source: any DispatchSourceRead = DispatchSource.makeReadSource(
            fileDescriptor: descriptor, queue: queue)
        source.setEventHandler { [weak self] in
            var events: [UInt8] = [UInt8](repeating: 0, count: 4096)
            while read(descriptor, &events, events.count) > 0 {}
            // A stream of events must not keep putting the first look off.
            if self?.pause != Self.pauses[0] { self?.wait(Self.pauses[0]) }
        }
        source.setCancelHandler { close(descriptor) }
        source.activate()
        return source
    }
}
