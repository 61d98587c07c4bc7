import CGtk

@MainActor
package enum Clipboard {
    private static var clipboard: OpaquePointer {
        gtk_clipboard_get_default(gdk_display_get_default())
    }

    package static func copy(text: String) { gtk_clipboard_set_text(clipboard, text, -1) }

    /// Offers files in the forms that file managers, editors and terminals paste.
    package static func copy(files: [BytePath]) {
        let uris: [String] = files.map(\.uri)
        let paths: String = files.map(\.description).joined(separator: "\n")
        let texts: [(type: String, text: String)] = [
            ("text/uri-list", uris.map { $0 + "\r\n" }.joined()),
            ("x-special/gnome-copied-files", (["copy"] + uris).joined(separator: "\n")),
            ("text/plain;charset=utf-8", paths), ("UTF8_STRING", paths),
        ]
        offer(texts.map { ($0.type, Array($0.text.utf8)) })
    }

    package static func copy(png: [UInt8]) { offer([("image/png", png)]) }

    private static func offer(_ offers: [(type: String, bytes: [UInt8])]) {
        let targets: [GtkTargetEntry] = offers.enumerated().map {
            GtkTargetEntry(target: g_strdup($1.type), flags: 0, info: guint($0))
        }
        defer { for entry in targets { g_free(entry.target) } }
        gtk_clipboard_set_with_data(
            clipboard, targets, guint(targets.count),
            { _, selection, index, data in
                guard let data else { return }
                let bytes: [UInt8] = Callback<[[UInt8]]>.closure(in: data)[Int(index)]
                gtk_selection_data_set(
                    selection, gtk_selection_data_get_target(selection), 8, bytes, gint(bytes.count)
                )
            }, { _, data in releaseCallback(data) }, Callback.retain(offers.map(\.bytes)))
    }

    /// Calls `handler` with the clipboard's text, or with nil if it holds none.
    package static func readText(_ handler: @escaping (String?) -> Void) {
        gtk_clipboard_request_text(
            clipboard,
            { _, text, data in
                guard let data else { return }
                Callback<(String?) -> Void>.closure(in: data)(String(copying: text))
                releaseCallback(data)
            }, Callback.retain(handler))
    }
}
