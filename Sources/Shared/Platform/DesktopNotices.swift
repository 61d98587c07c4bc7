import CGLib
import Dispatch
import Synchronization

/// The desktop's notification server, by the freedesktop.org specification. GLib's own notifications
/// need an application with a window's main loop, and send a body out unescaped.
package actor DesktopNotices: QueueActor, NoticeBoard {
    struct Unanswered: Error, CustomStringConvertible {
        var description: String { tr("No notification server answers.") }
    }

    private typealias Handler = @MainActor (NoticeID, String?) -> Void

    /// What the bus's own thread needs.
    private final class Listener: Sendable {
        let handler = Mutex<Handler?>(nil)
    }

    private static let name: String = "org.freedesktop.Notifications"
    private static let path: String = "/org/freedesktop/Notifications"

    package nonisolated let executor = QueueExecutor(label: "rowan.notices")
    private let applicationID: String
    private let listener = Listener()
    private var bus: OpaquePointer?
    private var takesMarkup: Bool = true

    /// It connects when it is first used.
    package init(applicationID: String) { self.applicationID = applicationID }

    isolated deinit { disconnect() }

    package nonisolated func listen(_ handler: @escaping @MainActor (NoticeID, String?) -> Void) {
        listener.handler.withLock { $0 = handler }
    }

    package func check() throws {
        takesMarkup = try call("GetCapabilities", [], answer: "(as)") { answer, _ in
            String(taking: g_variant_print(answer, 0))?.contains("'body-markup'") == true
        }
    }

    package func show(_ notice: DesktopNotice, replacing old: NoticeID?) throws -> NoticeID {
        // By the specification, only the body may be taken for markup.
        let body: String =
            takesMarkup ? String(taking: g_markup_escape_text(notice.body, -1)) ?? "" : notice.body
        let buttons: [OpaquePointer?] = notice.buttons.flatMap {
            [Self.text($0.key), Self.text($0.title)]
        }
        let hint: OpaquePointer? = g_variant_new_dict_entry(
            Self.text("desktop-entry"), g_variant_new_variant(Self.text(applicationID)))
        let strings: OpaquePointer? = g_variant_type_new("s")
        defer { g_variant_type_free(strings) }
        let staysUp: OpaquePointer? = g_variant_new_int32(0)
        let arguments: [OpaquePointer?] = [
            Self.text("Rowan"), g_variant_new_uint32(old?.number ?? 0), Self.text(applicationID),
            Self.text(notice.title), Self.text(body),
            g_variant_new_array(strings, buttons, gsize(buttons.count)),
            g_variant_new_array(nil, [hint], 1), staysUp,
        ]
        return try call("Notify", arguments, to: old?.server, answer: "(u)") {
            NoticeID(server: $1, number: Self.child(0, of: $0, g_variant_get_uint32))
        }
    }

    package func withdraw(_ id: NoticeID) {
        try? call(
            "CloseNotification", [g_variant_new_uint32(id.number)], to: id.server, answer: nil
        ) { _, _ in }
    }

    private func call<Value>(
        _ method: String, _ arguments: [OpaquePointer?], to server: String? = nil,
        answer type: String?,
        read: (_ answer: OpaquePointer?, _ sender: String) -> Value
    ) throws(Unanswered) -> Value {
        let request: OpaquePointer = g_dbus_message_new_method_call(
            server ?? Self.name, Self.path, Self.name, method)
        defer { g_object_unref(UnsafeMutableRawPointer(request)) }
        g_dbus_message_set_body(request, g_variant_new_tuple(arguments, gsize(arguments.count)))
        do {
            let bus: OpaquePointer? = try connection()
            let reply: OpaquePointer? = try withGError {
                g_dbus_connection_send_message_with_reply_sync(
                    bus, request, G_DBUS_SEND_MESSAGE_FLAGS_NONE, -1, nil, nil, $0)
            }
            defer { g_object_unref(UnsafeMutableRawPointer(reply)) }
            _ = try withGError { g_dbus_message_to_gerror(reply, $0) }
            let answer: OpaquePointer? = g_dbus_message_get_body(reply)
            guard
                type == nil
                    || answer.map({ String(cString: g_variant_get_type_string($0)) }) == type
            else {
                throw Unanswered()
            }
            return read(answer, String(copying: g_dbus_message_get_sender(reply)) ?? Self.name)
        } catch {
            throw Unanswered()
        }
    }

    private func connection() throws(SystemError) -> OpaquePointer? {
        if let bus, g_dbus_connection_is_closed(bus) == 0 { return bus }
        disconnect()
        let address = String(
            taking: try withGError { g_dbus_address_get_for_bus_sync(G_BUS_TYPE_SESSION, nil, $0) })
        let flags = GDBusConnectionFlags(
            G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT.rawValue
                | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION.rawValue)
        bus = try withGError {
            g_dbus_connection_new_for_address_sync(address, flags, nil, nil, $0)
        }
        // A filter is called on the bus's own thread, and so needs no main loop.
        g_dbus_connection_add_filter(
            bus,
            { _, message, _, data in
                DesktopNotices.hear(message, for: Unmanaged.fromOpaque(data!).takeUnretainedValue())
                return message
            }, Unmanaged.passRetained(listener).toOpaque(),
            { Unmanaged<Listener>.fromOpaque($0!).release() })
        let rule: [OpaquePointer?] = [Self.text("type='signal',interface='\(Self.name)'")]
        g_dbus_connection_call(
            bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
            "AddMatch",
            g_variant_new_tuple(rule, 1), nil, G_DBUS_CALL_FLAGS_NONE, -1, nil, nil, nil)
        return bus
    }

    private func disconnect() {
        guard let old: OpaquePointer = bus.take() else { return }
        g_dbus_connection_close_sync(old, nil, nil)
        g_object_unref(UnsafeMutableRawPointer(old))
    }

    private static func hear(_ message: OpaquePointer?, for listener: Listener) {
        guard g_dbus_message_get_message_type(message) == G_DBUS_MESSAGE_TYPE_SIGNAL,
            let member = String(copying: g_dbus_message_get_member(message)),
            let types = String(copying: g_dbus_message_get_signature(message)),
            ["ActionInvoked us", "NotificationClosed uu"].contains(member + " " + types),
            let server = String(copying: g_dbus_message_get_sender(message))
        else { return }
        let body: OpaquePointer? = g_dbus_message_get_body(message)
        let id = NoticeID(server: server, number: child(0, of: body, g_variant_get_uint32))
        let key: String? =
            types == "us"
            ? child(1, of: body) { String(cString: g_variant_get_string($0, nil)) } : nil
        let handler: Handler? = listener.handler.withLock { $0 }
        DispatchQueue.main.async { handler?(id, key) }
    }

    private static func text(_ text: String) -> OpaquePointer? { g_variant_new_string(text) }

    private static func child<Value>(
        _ index: gsize, of tuple: OpaquePointer?, _ read: (OpaquePointer?) -> Value
    ) -> Value {
        let child: OpaquePointer? = g_variant_get_child_value(tuple, index)
        defer { g_variant_unref(child) }
        return read(child)
    }
}
