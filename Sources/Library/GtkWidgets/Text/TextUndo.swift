import CGtk

/// Gives a text field Ctrl+Z and Ctrl+Shift+Z, which GTK 3 lacks. A field that has nothing to take
/// back leaves them to its window.
@MainActor
final class TextUndo {
    private var history = TextHistory()
    private var hasChanged: Bool = false

    /// `apply` puts text in the place of a range of characters, and the caret after it.
    func serve(_ field: any TextField, apply: @escaping (Range<Int>, String) -> Void) {
        field.connectEvent("key-press-event") { [weak self, weak field] event in
            guard let self, let field else { return false }
            // Recorded only now, so that typing over a selection is one change and not two.
            if exchange(&hasChanged, with: false) { history.record(field.text) }
            guard let isRedo = Self.isRedo(event.load(as: GdkEventKey.self)) else { return false }
            guard let edit = isRedo ? history.redo() : history.undo() else { return false }
            apply(
                edit.offset..<edit.offset + edit.removed.count,
                String(String.UnicodeScalarView(edit.inserted)))
            return true
        }
    }

    func noteChange() { hasChanged = true }

    /// Starts afresh from text that the program has set.
    func forget(with text: String) { history = TextHistory(text: text) }

    /// Nil for a key that is neither undo nor redo.
    private static func isRedo(_ event: GdkEventKey) -> Bool? {
        switch (Modifiers(state: event.state), latinKey(of: event)) {
        case (.control, GDK_KEY_z): false
        case ([.control, .shift], GDK_KEY_z), (.control, GDK_KEY_y): true
        default: nil
        }
    }

    /// Under a Greek or Cyrillic layout, shortcuts go by the key's letter in the Latin one.
    private static func latinKey(of event: GdkEventKey) -> Int32 {
        var letters: [guint] = [event.keyval]
        var values: UnsafeMutablePointer<guint>?
        var count: gint = 0
        if gdk_keyval_to_unicode(event.keyval) > 0x7F {
            gdk_keymap_get_entries_for_keycode(
                gdk_keymap_get_for_display(gdk_display_get_default()),
                guint(event.hardware_keycode), nil, &values, &count)
            letters = Array(UnsafeBufferPointer(start: values, count: Int(count)))
            g_free(values)
        }
        return Int32(gdk_keyval_to_lower(letters.first { $0 <= 0x7F } ?? 0))
    }
}
