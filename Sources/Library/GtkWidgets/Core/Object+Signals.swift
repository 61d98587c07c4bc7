import CGtk

/// A Swift closure on its way through C as `user_data`.
@MainActor
package final class Callback<Closure> {
    private let closure: Closure

    private init(_ closure: Closure) { self.closure = closure }

    /// A pointer that owns `closure` until it is passed to `releaseCallback`.
    package static func retain(_ closure: Closure) -> gpointer {
        Unmanaged.passRetained(Callback(closure)).toOpaque()
    }

    package static func closure(in data: gpointer) -> Closure {
        Unmanaged<Callback>.fromOpaque(data).takeUnretainedValue().closure
    }
}

/// The `GDestroyNotify` for a pointer made by `Callback.retain`.
package func releaseCallback(_ data: gpointer?) {
    if let data { Unmanaged<AnyObject>.fromOpaque(data).release() }
}

// A handler is released when it is disconnected, or when its object is destroyed or freed.
extension Object {
    /// Connects a signal of any shape.
    ///
    /// `trampoline` is a `@convention(c)` function with exactly the signal's C types. It finds
    /// `handler` by passing its last argument to `Callback<Handler>.closure(in:)`.
    @discardableResult
    package func connect<Trampoline, Handler>(
        _ signal: String, after: Bool = false, trampoline: Trampoline, handler: Handler
    ) -> gulong {
        g_signal_connect_data(
            objectPointer, signal, unsafeBitCast(trampoline, to: GCallback.self),
            Callback.retain(handler), { data, _ in releaseCallback(data) },
            after ? G_CONNECT_AFTER : GConnectFlags(0))
    }

    /// Connects a signal with no argument and no result, such as `clicked`.
    @discardableResult
    package func connect(_ signal: String, after: Bool = false, _ handler: @escaping () -> Void)
        -> gulong
    {
        let trampoline: @convention(c) (gpointer, gpointer) -> Void = { _, data in
            Callback<() -> Void>.closure(in: data)()
        }
        return connect(signal, after: after, trampoline: trampoline, handler: handler)
    }

    /// Connects a signal with one pointer and no result, such as `size-allocate` or `notify`.
    @discardableResult
    package func connectPointer(
        _ signal: String, after: Bool = false, _ handler: @escaping (gpointer?) -> Void
    ) -> gulong {
        let trampoline: @convention(c) (gpointer, gpointer?, gpointer) -> Void = { _, value, data in
            Callback<(gpointer?) -> Void>.closure(in: data)(value)
        }
        return connect(signal, after: after, trampoline: trampoline, handler: handler)
    }

    /// Connects a signal with one pointer and a `gboolean` result, such as an event or `draw`.
    @discardableResult
    package func connectEvent(
        _ signal: String, after: Bool = false, _ handler: @escaping (gpointer) -> Bool
    ) -> gulong {
        let trampoline: @convention(c) (gpointer, gpointer, gpointer) -> gboolean = {
            _, value, data in
            gboolean(Callback<(gpointer) -> Bool>.closure(in: data)(value))
        }
        return connect(signal, after: after, trampoline: trampoline, handler: handler)
    }

    /// Calls `handler` when a GObject property changes.
    @discardableResult
    package func observe(_ property: String, _ handler: @escaping () -> Void) -> gulong {
        connectPointer("notify::" + property) { _ in handler() }
    }

    package func disconnect(_ connection: gulong) {
        guard g_signal_handler_is_connected(objectPointer, connection) != 0 else { return }
        g_signal_handler_disconnect(objectPointer, connection)
    }
}
