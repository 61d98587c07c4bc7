import CGtk

/// Hands files to the desktop's other programs.
@MainActor
package enum OtherPrograms {
    package typealias FailureHandler = (_ reason: String) -> Void

    /// Asks which program should open `files`, and starts it.
    package static func open(
        _ files: [BytePath], over parent: Window, failed: @escaping FailureHandler
    ) {
        guard let first: BytePath = files.first else { return }
        let file: Object = Object(taking: gpointer(g_file_new_for_uri(first.uri)))
        let flags: UInt32 =
            GTK_DIALOG_MODAL.rawValue | GTK_DIALOG_DESTROY_WITH_PARENT.rawValue
            | GTK_DIALOG_USE_HEADER_BAR.rawValue
        let dialog: Widget = Widget(
            wrapping: gtk_app_chooser_dialog_new(parent.cast(), GtkDialogFlags(flags), file.opaque))
        dialog.onResponse { response in
            defer { dialog.destroy() }
            guard response == GTK_RESPONSE_OK.rawValue,
                let program: OpaquePointer = gtk_app_chooser_get_app_info(dialog.opaque)
            else { return }
            launch(Object(taking: gpointer(program)), with: files, failed: failed)
        }
        gtk_window_present(dialog.cast())
    }

    /// Has the file manager select `files`, or failing that, opens the folder of the first.
    package static func show(
        _ files: [BytePath], in folder: BytePath, failed: @escaping FailureHandler
    ) {
        let openFolder: () -> Void = {
            reporting(to: failed) { g_app_info_launch_default_for_uri(folder.uri, nil, $0) }
        }
        guard
            let bus: OpaquePointer = g_application_get_default().flatMap(
                g_application_get_dbus_connection)
        else { return openFolder() }
        let uris: [OpaquePointer?] = files.map { g_variant_new_string($0.uri) }
        let arguments: [OpaquePointer?] = [
            g_variant_new_array(nil, uris, gsize(uris.count)), g_variant_new_string(""),
        ]
        let manager: String = "org.freedesktop.FileManager1"
        g_dbus_connection_call(
            bus, manager, "/org/freedesktop/FileManager1", manager, "ShowItems",
            g_variant_new_tuple(arguments, 2), nil, G_DBUS_CALL_FLAGS_NONE, -1, nil,
            { bus, result, data in
                guard let data else { return }
                defer { releaseCallback(data) }
                guard let reply = g_dbus_connection_call_finish(OpaquePointer(bus), result, nil)
                else { return Callback<() -> Void>.closure(in: data)() }
                g_variant_unref(reply)
            }, Callback.retain(openFolder))
    }

    /// Whether the user has a program for addresses that start so, such as `geo`.
    package static func hasProgram(forScheme scheme: String) -> Bool {
        g_app_info_get_default_for_uri_scheme(scheme).map { Object(taking: gpointer($0)) } != nil
    }

    /// Opens a web or mail address in the user's program for it.
    package static func open(uri: String, over parent: Window, failed: FailureHandler) {
        reporting(to: failed) {
            gtk_show_uri_on_window(parent.cast(), uri, gtk_get_current_event_time(), $0)
        }
    }

    private static func launch(
        _ program: Object, with files: [BytePath], failed: FailureHandler
    ) {
        let context: Object = Object(
            taking: gpointer(gdk_display_get_app_launch_context(gdk_display_get_default())))
        var uris: UnsafeMutablePointer<GList>?
        defer { g_list_free_full(uris, g_free) }
        for file in files.reversed() { uris = g_list_prepend(uris, g_strdup(file.uri)) }
        reporting(to: failed) { g_app_info_launch_uris(program.opaque, uris, context.cast(), $0) }
    }

    private static func reporting(
        to failed: FailureHandler,
        _ call: (UnsafeMutablePointer<UnsafeMutablePointer<GError>?>) -> gboolean
    ) {
        do { try withGError(call) } catch { failed(error.description) }
    }
}
