import Dispatch
import Glibc

/// SIGINT and SIGTERM, for a command that runs Dispatch's main queue. Dispatch's own sources for
/// signals miss some on Linux, so the handler writes to a pipe.
enum EndSignals {
    private static let ends: (read: Int32, write: Int32) = {
        var ends: [Int32] = [-1, -1]
        pipe(&ends)
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        return (ends[0], ends[1])
    }()

    /// Calls `handler` at the first signal, if the result has been kept.
    @MainActor static func watch(_ handler: @escaping @MainActor () -> Void)
        -> any DispatchSourceRead
    {
        let source = DispatchSource.makeReadSource(fileDescriptor: ends.read, queue: .main)
        source.setEventHandler {
            source.cancel()
            handler()
        }
        source.activate()
        catchSignals()
        return source
    }

    private static func catchSignals() {
        for number in [SIGINT, SIGTERM] {
            signal(number) { number in
                // A second one ends the program at once.
                signal(number, SIG_DFL)
                _ = write(EndSignals.ends.write, "!", 1)
            }
        }
    }
}
