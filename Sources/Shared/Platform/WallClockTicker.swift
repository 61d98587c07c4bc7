import CGLib
import Dispatch
import Glibc

/// Says when the date may have changed: at fixed times of day, when the clock is set, when the
/// machine wakes, and when the time zone is changed. In between, nothing runs.
@MainActor
package final class WallClockTicker {
    /// Midnight falls on a quarter of an hour in every time zone.
    package static let quarterOfAnHour: Int = 900

    /// The kernel's timer.
    let descriptor: Int32 = timerfd_create(CLOCK_REALTIME, Int32(TFD_NONBLOCK | TFD_CLOEXEC))
    /// A moment at which to tick as well, in milliseconds since 1970. It is used once.
    package var alarm: Int? { didSet { setTimer() } }

    private let seconds: Int?
    private let source: any DispatchSourceRead
    private let zoneWatcher: FolderWatcher?

    /// `tick` is called whenever the time of day is a multiple of `seconds`, if those are given.
    package init(
        seconds: Int? = WallClockTicker.quarterOfAnHour,
        zoneFile: BytePath = BytePath("/etc/localtime"), tick: @escaping @MainActor () -> Void
    ) {
        self.seconds = seconds
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: .main)
        zoneWatcher = FolderWatcher(queue: .main) { changes in
            if changes.contains(.file(zoneFile)) { MainActor.assumeIsolated(tick) }
        }
        zoneWatcher?.watch(zoneFile.parent)
        source.setEventHandler { [weak self] in
            self?.alarm = nil
            tick()
        }
        source.setCancelHandler { @Sendable [descriptor] in close(descriptor) }
        setTimer()
        source.activate()
    }

    isolated deinit { source.cancel() }

    /// The kernel ends this timer early when the clock jumps, as it also does on waking.
    private func setTimer() {
        var expirations: UInt64 = 0
        _ = read(descriptor, &expirations, MemoryLayout<UInt64>.size)
        let regular: Int? = seconds.map { (time(nil) / $0 + 1) * $0 * 1000 + 50 }
        // With nothing to wait for it must still run, to hear of the clock.
        let moment: Int =
            [regular, alarm].compactMap { $0 }.min() ?? (time(nil) + 366 * 86_400) * 1000
        var next = itimerspec()
        next.it_value = timespec(tv_sec: moment / 1000, tv_nsec: moment % 1000 * 1_000_000)
        timerfd_settime(descriptor, Int32(TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET), &next, nil)
    }
}
