import CGtk

/// A field for many lines of plain text, with undo and redo. Tab moves the focus on.
package final class TextView: Widget {
    /// Called when the user has changed the text.
    package var changeHandler: (() -> Void)?
    private let buffer: Object
    private let longParagraphs: LongParagraphs
    private let undo = TextUndo()

    package init(name: String) {
        buffer = Object(taking: gtk_text_buffer_new(nil))
        longParagraphs = LongParagraphs(in: buffer)
        super.init(wrapping: gtk_text_view_new_with_buffer(buffer.cast()))
        accessibleName = name
        gtk_text_view_set_wrap_mode(cast(), GTK_WRAP_WORD_CHAR)
        gtk_text_view_set_accepts_tab(cast(), 0)
        for side in ["top", "bottom", "left", "right"] { set(side + "-margin", to: .number(8)) }
        buffer.connect("changed") { [weak self] in
            guard let self, !isDestroyed else { return }
            longParagraphs.update(for: text)
            guard !isBeingSet else { return }
            undo.noteChange()
            changeHandler?()
        }
        undo.serve(self) { [weak self] in self?.replace($0, with: $1) }
        dropEmojiChooserAfterUse()
        moveLogically { [unowned self] in
            longParagraphs.hasUnwrapped
        } move: { [unowned self] in
            let type = g_type_class_peek(gtk_text_view_get_type()).load(as: GtkTextViewClass.self)
            type.move_cursor(cast(), GTK_MOVEMENT_LOGICAL_POSITIONS, $0, $1)
        }
    }

    package var text: String {
        get {
            var (start, end): (GtkTextIter, GtkTextIter) = bounds
            return String(taking: gtk_text_buffer_get_text(buffer.cast(), &start, &end, 1)) ?? ""
        }
        set {
            if newValue != text {
                setting { gtk_text_buffer_set_text(buffer.cast(), newValue, -1) }
                forgetUndo()
            }
        }
    }

    package func forgetUndo() { undo.forget(with: text) }

    /// Makes it an entry that wraps: Enter calls `submit`, and coming by a key selects the text.
    package func actAsEntry(submit: @escaping () -> Void) {
        connectEvent("key-press-event") { [weak self] event in
            guard let self, KeyPress(event.load(as: GdkEventKey.self)).name == "Return" else {
                return false
            }
            if gtk_text_view_im_context_filter_keypress(cast(), event.cast()) == 0 { submit() }
            return true
        }
        onFocusChange { [weak self] hasFocus in
            let event: UnsafeMutablePointer<GdkEvent>? = gtk_get_current_event()
            defer { if let event { gdk_event_free(event) } }
            if !hasFocus || event?.pointee.type == GDK_KEY_PRESS { self?.select(all: hasFocus) }
        }
    }

    private func replace(_ range: Range<Int>, with new: String) {
        var (start, end) = (GtkTextIter(), GtkTextIter())
        gtk_text_buffer_get_iter_at_offset(buffer.cast(), &start, gint(range.lowerBound))
        gtk_text_buffer_get_iter_at_offset(buffer.cast(), &end, gint(range.upperBound))
        gtk_text_buffer_delete(buffer.cast(), &start, &end)
        gtk_text_buffer_insert(buffer.cast(), &start, new, -1)
        gtk_text_buffer_place_cursor(buffer.cast(), &start)
        gtk_text_view_scroll_mark_onscreen(cast(), gtk_text_buffer_get_insert(buffer.cast()))
    }

    private func select(all: Bool) {
        var (start, end): (GtkTextIter, GtkTextIter) = bounds
        if !all { start = end }
        gtk_text_buffer_select_range(buffer.cast(), &end, &start)
    }

    private var bounds: (GtkTextIter, GtkTextIter) {
        var (start, end): (GtkTextIter, GtkTextIter) = (GtkTextIter(), GtkTextIter())
        gtk_text_buffer_get_bounds(buffer.cast(), &start, &end)
        return (start, end)
    }

    override func didDestroy() { changeHandler = nil }
}
