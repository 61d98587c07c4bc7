import CGtk

/// A closure's tie to a signal. The closure stays connected whether or not this is kept.
@MainActor
public struct SignalConnection {
    fileprivate weak var widget: Widget?
    fileprivate let number: gulong

    /// Releases the closure, which is not called again.
    public func disconnect() { widget?.disconnect(number) }
}

extension Widget {
    /// Calls `handler` each time that the widget emits a GTK signal, such as `value-changed` or
    /// `notify::active`. It works for a signal of any shape: the arguments are left out, and an
    /// event goes on to other handlers. GLib warns of a name that the widget doesn't have.
    ///
    /// The closure is released when the widget is destroyed.
    @discardableResult
    public func onSignal(_ name: String, _ handler: @escaping () -> Void) -> SignalConnection {
        let closure: UnsafeMutablePointer<GClosure> = g_cclosure_new(
            {}, Callback.retain(handler), { data, _ in releaseCallback(data) })
        // With a marshaller of its own, the closure's C function is never called.
        g_closure_set_marshal(closure) { closure, _, _, _, _, _ in
            if let data: gpointer = closure?.pointee.data {
                Callback<() -> Void>.closure(in: data)()
            }
        }
        g_closure_sink(g_closure_ref(closure))
        defer { g_closure_unref(closure) }
        return SignalConnection(
            widget: self, number: g_signal_connect_closure(objectPointer, name, closure, 0))
    }
}
