import CGtk

extension Widget {
    /// Takes local files that are dropped from other programs.
    package func onFileDrop(_ handler: @escaping ([BytePath]) -> Void) {
        "text/uri-list".withCString {
            var target: GtkTargetEntry = GtkTargetEntry(
                target: UnsafeMutablePointer(mutating: $0), flags: GTK_TARGET_OTHER_APP.rawValue,
                info: 0)
            gtk_drag_dest_set(pointer, GTK_DEST_DEFAULT_ALL, &target, 1, GDK_ACTION_COPY)
        }
        let trampoline:
            @convention(c) (gpointer, gpointer, gint, gint, OpaquePointer, guint, guint, gpointer)
                -> Void = {
                    _, _, _, _, selection, _, _, data in
                    Callback<(OpaquePointer) -> Void>.closure(in: data)(selection)
                }
        let receive: (OpaquePointer) -> Void = { selection in
            guard let uris = gtk_selection_data_get_uris(selection) else { return }
            defer { g_strfreev(uris) }
            let files: [BytePath] = (0..<Int(g_strv_length(uris))).compactMap {
                g_filename_from_uri(uris[$0], nil, nil).map(BytePath.init(taking:))
            }
            if !files.isEmpty { handler(files) }
        }
        connect("drag-data-received", trampoline: trampoline, handler: receive)
    }
}
