import CGtk

extension Widget {
    /// Calls `handler` once the next frame has been laid out, unless the widget goes first.
    package func afterNextFrame(_ handler: @escaping @MainActor () -> Void) {
        // A tick comes at the start of a frame, and idle work after its end.
        let tick: () -> Void = { [weak self] in
            MainLoop.idle { if self?.isDestroyed == false { handler() } }
        }
        gtk_widget_add_tick_callback(
            pointer,
            { _, _, data in
                if let data { Callback<() -> Void>.closure(in: data)() }
                return 0
            }, Callback.retain(tick), { releaseCallback($0) })
    }
}
