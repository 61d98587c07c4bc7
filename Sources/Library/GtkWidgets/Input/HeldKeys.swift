import CGtk

/// Tells a key that is pressed from one that is held and repeats, which GTK 3 does not.
///
/// It sees the keys of all the program's windows, so a key still counts as held after a dialog
/// has come and gone.
@MainActor
final class HeldKeys {
    private typealias Listener = (_ widget: gpointer, _ event: GdkEventKey) -> Void

    private struct KeyDown {
        let time: guint32
        /// Whether the window has lacked the focus since. Another program may then have been given
        /// the release.
        var mayBeReleased: Bool
    }

    /// Longer than any pause between two repeats, in milliseconds.
    private static let longestPause: guint32 = 1000

    /// Whether the latest key press was a repeat. Ask it while handling that press.
    private(set) var isRepeating: Bool = false
    private weak var window: Window?
    /// The latest press of each key that is down, by its hardware code.
    private var presses: [guint16: KeyDown] = [:]
    private var hooks: [(signal: guint, id: gulong)] = []

    init(for window: Window) {
        self.window = window
        listen(to: "key-press-event") { [weak self] widget, event in
            // A press goes to a window first, and from there to other widgets.
            if g_type_check_instance_is_a(widget.cast(), gtk_window_get_type()) != 0 {
                self?.notePress(event)
            }
        }
        listen(to: "key-release-event") { [weak self] _, event in
            self?.presses[event.hardware_keycode] = nil
        }
        window.observe("is-active") { [weak self] in self?.noteFocusChange() }
    }

    isolated deinit { for hook in hooks { g_signal_remove_emission_hook(hook.signal, hook.id) } }

    private func notePress(_ event: GdkEventKey) {
        if let last: KeyDown = presses[event.hardware_keycode] {
            isRepeating = !last.mayBeReleased || event.time &- last.time < Self.longestPause
        } else {
            isRepeating = false
        }
        let hasFocus: Bool = window.map { gtk_window_is_active($0.cast()) != 0 } ?? false
        presses[event.hardware_keycode] = KeyDown(time: event.time, mayBeReleased: !hasFocus)
    }

    private func noteFocusChange() {
        for key in presses.keys { presses[key]?.mayBeReleased = true }
    }

    private func listen(to name: String, _ listener: @escaping Listener) {
        let signal: guint = g_signal_lookup(name, gtk_widget_get_type())
        let hook: GSignalEmissionHook = { _, _, values, data in
            if let values, let data, let widget = g_value_get_object(values),
                let event = g_value_get_boxed(values + 1)
            {
                Callback<Listener>.closure(in: data)(widget, event.load(as: GdkEventKey.self))
            }
            return 1
        }
        let id: gulong = g_signal_add_emission_hook(
            signal, 0, hook, Callback<Listener>.retain(listener), releaseCallback)
        hooks.append((signal, id))
    }
}
