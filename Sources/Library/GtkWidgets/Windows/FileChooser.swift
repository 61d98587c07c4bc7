import CGtk

/// The desktop's own dialog for choosing a file or a folder.
package final class FileChooser: Object {
    package enum Purpose {
        /// One or more.
        case openFiles
        case openFolder
        case save(suggestedName: String)
    }

    private weak var parent: Widget?

    package init(over parent: Widget, title: String, _ purpose: Purpose) {
        self.parent = parent
        let action: GtkFileChooserAction =
            switch purpose {
            case .openFiles: GTK_FILE_CHOOSER_ACTION_OPEN
            case .openFolder: GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
            case .save: GTK_FILE_CHOOSER_ACTION_SAVE
            }
        super.init(
            taking: gpointer(
                gtk_file_chooser_native_new(
                    title, gtk_widget_get_toplevel(parent.pointer).cast(), action, nil, nil)))
        gtk_native_dialog_set_modal(cast(), 1)
        // In its default place, Recent, GTK's chooser fails on Ctrl+L.
        gtk_file_chooser_set_current_folder(opaque, g_get_home_dir())
        if case .openFiles = purpose { gtk_file_chooser_set_select_multiple(opaque, 1) }
        if case .save(let name) = purpose {
            gtk_file_chooser_set_do_overwrite_confirmation(opaque, 1)
            gtk_file_chooser_set_current_name(opaque, name)
        }
    }

    /// Offers a kind of file, by patterns such as `*.csv`. The first filter starts chosen.
    package func addFilter(_ name: String, patterns: [String]) {
        let filter: OpaquePointer = gtk_file_filter_new()
        gtk_file_filter_set_name(filter, name)
        for pattern in patterns {
            gtk_file_filter_add_pattern(filter, pattern)
            gtk_file_filter_add_pattern(filter, pattern.uppercased())
        }
        gtk_file_chooser_add_filter(opaque, filter)
    }

    package func setAcceptTitle(_ title: String) {
        gtk_file_chooser_native_set_accept_label(opaque, title)
    }

    package func start(in folder: BytePath) {
        gtk_file_chooser_set_current_folder(opaque, folder.cString)
    }

    /// Shows the dialog, and calls `handler` unless the user cancels. It need not be kept.
    package func present(_ handler: @escaping (BytePath) -> Void) {
        presentForAll { handler($0[0]) }
    }

    /// The same for `openFiles`: `handler` gets every file that was chosen, and at least one.
    package func presentForAll(_ handler: @escaping ([BytePath]) -> Void) {
        // The parent holds the chooser until one of the two is done.
        guard let holder = parent?.connect("destroy", { [self] in gtk_native_dialog_hide(cast()) })
        else { return }
        onResponse { [weak self] response in
            guard let self else { return }
            let files: [BytePath] = chosen
            // GTK goes on using the dialog until this signal returns.
            MainLoop.idle { [self] in parent?.disconnect(holder) }
            if response == GTK_RESPONSE_ACCEPT.rawValue, !files.isEmpty { handler(files) }
        }
        gtk_native_dialog_show(cast())
        if gtk_file_chooser_get_action(opaque) == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER {
            takePathsAsTyped()
        }
    }

    private var chosen: [BytePath] {
        guard let list = gtk_file_chooser_get_filenames(opaque) else { return [] }
        defer { g_slist_free(list) }
        return sequence(first: list) { $0.pointee.next }.map {
            BytePath(taking: $0.pointee.data.assumingMemoryBound(to: CChar.self))
        }
    }

    /// GTK's own dialog goes on completing a path after Enter, and so chooses the only subfolder
    /// of the folder that was typed. Tab and the list of matches still complete.
    private func takePathsAsTyped() {
        guard
            let grabbing: UnsafeMutablePointer<GtkWidget> = gtk_window_group_get_current_grab(
                gtk_window_get_group(gtk_native_dialog_get_transient_for(cast())))
        else { return }
        let dialog: Object = Object(taking: g_object_ref(grabbing))
        guard dialog.isInstance(of: gtk_file_chooser_dialog_get_type()) else { return }
        dialog.connectPointer("set-focus") { focus in
            guard let focus, g_type_check_instance_is_a(focus.cast(), gtk_entry_get_type()) != 0,
                let completion = gtk_entry_get_completion(focus.cast())
            else { return }
            Object(taking: g_object_ref(completion)).connectEvent("insert-prefix") { _ in true }
        }
    }
}
