import CGtk

/// Calls a closure before each frame of a widget, for as long as it returns true.
@MainActor
final class Ticker {
    private typealias Tick = (_ microseconds: gint64) -> Bool

    private var isRunning: Bool = false

    /// Does nothing if it runs already. `step` is passed the seconds since its last call.
    func start(on widget: Widget, _ step: @escaping (_ seconds: Double) -> Bool) {
        guard !isRunning else { return }
        isRunning = true
        var last: gint64?
        let tick: Tick = { [weak self] now in
            let goesOn: Bool = step(Double(now - (last ?? now)) / 1e6)
            last = now
            self?.isRunning = goesOn
            return goesOn
        }
        gtk_widget_add_tick_callback(
            widget.pointer,
            { _, clock, data in
                gboolean(
                    data.map {
                        Callback<Tick>.closure(in: $0)(gdk_frame_clock_get_frame_time(clock))
                    }
                        ?? false)
            }, Callback<Tick>.retain(tick), { releaseCallback($0) })
    }
}
