import CGtk

/// Work that GTK's loop will run later. It runs whether or not this object is kept.
@MainActor
package final class ScheduledWork {
    private var source: guint = 0

    package var isPending: Bool { source != 0 }

    fileprivate init(
        _ new: UnsafeMutablePointer<GSource>, priority: Int32, _ work: @escaping () -> Bool
    ) {
        let step: () -> Bool = { [self] in
            let repeats: Bool = work()
            if !repeats { source = 0 }
            return repeats
        }
        g_source_set_priority(new, priority)
        g_source_set_callback(
            new, { data in gboolean(data.map { Callback<() -> Bool>.closure(in: $0)() } ?? false) },
            Callback.retain(step), releaseCallback)
        source = g_source_attach(new, nil)
        g_source_unref(new)
    }

    package func cancel() {
        let pending: guint = source
        source = 0
        if pending != 0 { g_source_remove(pending) }
    }
}

@MainActor
package enum MainLoop {
    /// Runs `work` once the loop has nothing more urgent to do; by default, after drawing.
    @discardableResult
    package static func idle(
        priority: Int32 = G_PRIORITY_DEFAULT_IDLE, _ work: @escaping () -> Void
    )
        -> ScheduledWork
    {
        ScheduledWork(g_idle_source_new(), priority: priority) {
            work()
            return false
        }
    }

    @discardableResult
    package static func after(milliseconds: Int, _ work: @escaping () -> Void) -> ScheduledWork {
        every(milliseconds: milliseconds) {
            work()
            return false
        }
    }

    /// Repeats `work` until it returns false or is cancelled.
    @discardableResult
    package static func every(milliseconds: Int, _ work: @escaping () -> Bool) -> ScheduledWork {
        let timer: UnsafeMutablePointer<GSource> = g_timeout_source_new(
            guint(clamping: milliseconds))
        return ScheduledWork(timer, priority: G_PRIORITY_DEFAULT, work)
    }
}
