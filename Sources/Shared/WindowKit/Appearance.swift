import CGtk
import GtkWidgets
import Platform

/// Follows the desktop's wish for dark colours or high contrast, which GTK 3 doesn't by itself.
///
/// The settings portal may take long to answer, so its last answer is used until then.
@MainActor
final class Appearance {
    private static let portal: String = "org.freedesktop.portal.Desktop"
    private static let path: String = "/org/freedesktop/portal/desktop"
    private static let interface: String = "org.freedesktop.portal.Settings"
    private static let namespace: String = "org.freedesktop.appearance"

    /// The portal's keys, and the GTK setting that each one's value of 1 stands for.
    private static let wishes: [(key: String, property: String, value: PropertyValue)] = [
        ("color-scheme", "gtk-application-prefer-dark-theme", .flag(true)),
        ("contrast", "gtk-theme-name", .text("HighContrast")),
    ]

    private let remembered: Settings
    private let gtkSettings: Object = Object(taking: g_object_ref(gtk_settings_get_default()))
    private var granted: Set<String> = []

    init(bus: OpaquePointer?, remembered: Settings) {
        self.remembered = remembered
        guard let bus else { return }
        for key in remembered[strings: "appearance"] { set(key, isWanted: true) }
        subscribe(on: bus)
        for wish in Self.wishes { read(wish.key, on: bus) }
    }

    private func set(_ key: String, isWanted: Bool) {
        guard let wish = Self.wishes.first(where: { $0.key == key }),
            granted.contains(key) != isWanted
        else { return }
        if isWanted {
            granted.insert(key)
            gtkSettings.set(wish.property, to: wish.value)
        } else {
            granted.remove(key)
            gtk_settings_reset_property(gtkSettings.cast(), wish.property)
        }
        remembered[strings: "appearance"] = granted.sorted()
    }

    private func read(_ key: String, on bus: OpaquePointer) {
        let arguments: [OpaquePointer?] = [
            g_variant_new_string(Self.namespace), g_variant_new_string(key),
        ]
        let finish: (OpaquePointer?) -> Void = { [weak self] result in
            let reply: OpaquePointer? = g_dbus_connection_call_finish(bus, result, nil)
            self?.set(key, isWanted: reply.map(Self.endsInOne) ?? false)
            if let reply { g_variant_unref(reply) }
        }
        g_dbus_connection_call(
            bus, Self.portal, Self.path, Self.interface, "Read", g_variant_new_tuple(arguments, 2),
            nil,
            GDBusCallFlags(0), -1, nil,
            { _, result, data in
                if let data { Callback<(OpaquePointer?) -> Void>.closure(in: data)(result) }
                releaseCallback(data)
            }, Callback.retain(finish))
    }

    private func subscribe(on bus: OpaquePointer) {
        let changed: (OpaquePointer) -> Void = { [weak self] arguments in
            guard String(cString: g_variant_get_type_string(arguments)) == "(ssv)" else { return }
            let key: OpaquePointer = g_variant_get_child_value(arguments, 1)
            defer { g_variant_unref(key) }
            self?.set(
                String(cString: g_variant_get_string(key, nil)), isWanted: Self.endsInOne(arguments)
            )
        }
        g_dbus_connection_signal_subscribe(
            bus, Self.portal, Self.interface, "SettingChanged", Self.path, Self.namespace,
            GDBusSignalFlags(0),
            { _, _, _, _, _, arguments, data in
                if let arguments, let data {
                    Callback<(OpaquePointer) -> Void>.closure(in: data)(arguments)
                }
            }, Callback.retain(changed), releaseCallback)
    }

    /// Whether the last value, inside any number of tuples and variants, is the number 1.
    private static func endsInOne(_ value: OpaquePointer) -> Bool {
        guard g_variant_is_container(value) != 0, g_variant_n_children(value) > 0 else {
            return g_variant_classify(value) == G_VARIANT_CLASS_UINT32
                && g_variant_get_uint32(value) == 1
        }
        let last: OpaquePointer = g_variant_get_child_value(value, g_variant_n_children(value) - 1)
        defer { g_variant_unref(last) }
        return endsInOne(last)
    }
}
