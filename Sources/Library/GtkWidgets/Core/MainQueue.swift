import CGtk
import Dispatch
import Glibc

/// Dispatch's main queue, on which the main actor's jobs wait.
enum MainQueue {
    private static let marker: DispatchSpecificKey<Bool> = {
        let key: DispatchSpecificKey<Bool> = DispatchSpecificKey()
        DispatchQueue.main.setSpecific(key: key, value: true)
        return key
    }()

    /// Runs `loop`, a GLib main loop, with the main actor's jobs served from inside it.
    @MainActor
    static func serve<Result>(during loop: () -> Result) -> Result {
        // The priority is that of drawing: a steady flow of jobs and a busy window take turns.
        let source: guint = g_unix_fd_add_full(
            G_PRIORITY_HIGH_IDLE + 20, _dispatch_get_main_queue_handle_4CF(), G_IO_IN,
            { handle, _, _ in
                var wakeUps: UInt64 = 0
                _ = read(handle, &wakeUps, MemoryLayout<UInt64>.size)
                _dispatch_main_queue_callback_4CF(nil)
                return 1
            }, nil, nil)
        defer { g_source_remove(source) }
        return loop()
    }

    /// Runs `work` at once on the main queue, and soon from any other.
    static func perform(_ work: @escaping @MainActor () -> Void) {
        if DispatchQueue.getSpecific(key: marker) == true {
            MainActor.assumeIsolated(work)
        } else {
            DispatchQueue.main.async(execute: work)
        }
    }
}
