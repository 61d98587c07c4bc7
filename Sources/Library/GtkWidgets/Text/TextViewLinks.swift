import CGtk

/// Makes links in a text view clickable. While the view has the focus, a plain click places the
/// caret as anywhere else, and it takes Ctrl to follow a link.
@MainActor
package final class TextViewLinks {
    private unowned let view: TextView
    private let tag = Object(taking: gtk_text_tag_new(nil))
    private let find: (String) -> [TextLink]
    /// In characters, as GTK counts them.
    private var spans: [(offsets: Range<Int>, uri: String)] = []

    /// They last as long as the view does.
    @discardableResult
    package init(
        in view: TextView, find: @escaping (String) -> [TextLink],
        open: @escaping (_ uri: String) -> Void
    ) {
        self.view = view
        self.find = find
        tag.set("underline", to: .number(Int(PANGO_UNDERLINE_SINGLE.rawValue)))
        gtk_text_tag_table_add(gtk_text_buffer_get_tag_table(buffer), tag.cast())
        let watched = Object(taking: g_object_ref(buffer))
        let connection: gulong = watched.connect("changed") { [weak self] in self?.mark() }
        view.onDestroy { watched.disconnect(connection) }
        view.onPointer { [self] event in
            let uri: String? = uri(under: event)
            if event.kind == .motion { showPointer(isOverLink: uri != nil) }
            guard let uri, event.kind != .motion, event.button == 1 else { return false }
            if event.kind == .press { open(uri) }
            return true
        }
    }

    private var buffer: UnsafeMutablePointer<GtkTextBuffer> {
        gtk_text_view_get_buffer(view.cast())
    }

    private func mark() {
        let text: String = view.text
        let links: [TextLink] = find(text)
        guard !links.isEmpty || !spans.isEmpty else { return }
        var (start, end) = (GtkTextIter(), GtkTextIter())
        gtk_text_buffer_get_bounds(buffer, &start, &end)
        gtk_text_buffer_remove_tag(buffer, tag.cast(), &start, &end)
        spans = []
        var done: String.Index = text.startIndex
        for link in links {
            let from: Int =
                (spans.last?.offsets.upperBound ?? 0)
                + text.unicodeScalars[done..<link.range.lowerBound].count
            let to: Int = from + text.unicodeScalars[link.range].count
            done = link.range.upperBound
            spans.append((from..<to, link.uri))
            gtk_text_buffer_get_iter_at_offset(buffer, &start, gint(from))
            gtk_text_buffer_get_iter_at_offset(buffer, &end, gint(to))
            gtk_text_buffer_apply_tag(buffer, tag.cast(), &start, &end)
        }
    }

    private func uri(under event: PointerEvent) -> String? {
        guard !spans.isEmpty, !view.hasFocus || event.modifiers == .control else { return nil }
        var (x, y): (gint, gint) = (0, 0)
        gtk_text_view_window_to_buffer_coords(
            view.cast(), GTK_TEXT_WINDOW_TEXT, gint(event.x), gint(event.y), &x, &y)
        var place = GtkTextIter()
        guard gtk_text_view_get_iter_at_position(view.cast(), &place, nil, x, y) != 0 else {
            return nil
        }
        let offset = Int(gtk_text_iter_get_offset(&place))
        return spans.first { $0.offsets.contains(offset) }?.uri
    }

    private func showPointer(isOverLink: Bool) {
        guard !spans.isEmpty,
            let surface = gtk_text_view_get_window(view.cast(), GTK_TEXT_WINDOW_TEXT),
            let cursor = gdk_cursor_new_from_name(
                gtk_widget_get_display(view.pointer), isOverLink ? "pointer" : "text")
        else { return }
        gdk_window_set_cursor(surface, cursor)
        g_object_unref(gpointer(cursor))
    }
}
