import CGtk

/// A field for many lines of plain text. Tab moves the focus on.
package final class TextView: Widget {
    /// Called when the user has changed the text.
    package var changeHandler: (() -> Void)?
    private let buffer: Object

    package init(name: String) {
        buffer = Object(taking: gtk_text_buffer_new(nil))
        super.init(wrapping: gtk_text_view_new_with_buffer(buffer.cast()))
        accessibleName = name
        gtk_text_view_set_wrap_mode(cast(), GTK_WRAP_WORD_CHAR)
        gtk_text_view_set_accepts_tab(cast(), 0)
        for side in ["top", "bottom", "left", "right"] { set(side + "-margin", to: .number(8)) }
        buffer.connect("changed") { [weak self] in
            if let self, !isBeingSet { changeHandler?() }
        }
    }

    package var text: String {
        get {
            var start: GtkTextIter = GtkTextIter()
            var end: GtkTextIter = GtkTextIter()
            gtk_text_buffer_get_bounds(buffer.cast(), &start, &end)
            return takeString(gtk_text_buffer_get_text(buffer.cast(), &start, &end, 1)) ?? ""
        }
        set {
            if newValue != text {
                setting { gtk_text_buffer_set_text(buffer.cast(), newValue, -1) }
            }
        }
    }

    override func didDestroy() { changeHandler = nil }
}
