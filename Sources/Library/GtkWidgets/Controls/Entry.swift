import CGtk

/// A field for one line of text, with undo and redo.
public final class Entry: Widget {
    /// Called with the new text each time the user changes it.
    public var changeHandler: ((String) -> Void)?

    /// Called with the text when the user presses Enter, unless an input method takes the key.
    public var submitHandler: ((String) -> Void)?

    private let undo = TextUndo()

    init(entry: UnsafeMutablePointer<GtkWidget>, placeholder: String) {
        super.init(wrapping: entry)
        // GTK's own minimum of 150 pixels would keep a window from getting narrow.
        gtk_entry_set_width_chars(cast(), 4)
        gtk_entry_set_max_width_chars(cast(), 20)
        if !placeholder.isEmpty {
            gtk_entry_set_placeholder_text(cast(), placeholder)
            accessibleName = placeholder
        }
        connect("changed") { [weak self] in
            guard let self, !isBeingSet else { return }
            undo.noteChange()
            changeHandler?(text)
        }
        undo.serve(self) { [weak self] in self?.replace($0, with: $1) }
        dropEmojiChooserAfterUse()
        moveLogically { [unowned self] in
            gtk_entry_get_text_length(cast()) > 1000
        } move: { [unowned self] in
            let type = g_type_class_peek(gtk_entry_get_type()).load(as: GtkEntryClass.self)
            type.move_cursor(cast(), GTK_MOVEMENT_LOGICAL_POSITIONS, $0, $1)
        }
        connect("activate") { [weak self] in
            if let self { submitHandler?(text) }
        }
    }

    /// Makes an empty field. `placeholder` shows while it is empty, and is its accessible name.
    public convenience init(placeholder: String = "") {
        self.init(entry: gtk_entry_new(), placeholder: placeholder)
    }

    /// The text in the field.
    public var text: String {
        get { String(copying: gtk_entry_get_text(cast())) ?? "" }
        set {
            setting { gtk_entry_set_text(cast(), newValue) }
            forgetUndo()
        }
    }

    /// Shows an icon before the text.
    package func setIcon(_ iconName: String?) {
        gtk_entry_set_icon_from_icon_name(cast(), GTK_ENTRY_ICON_PRIMARY, iconName)
    }

    /// Shows dots in place of the text, as for a password.
    package func setConcealed(_ isConcealed: Bool) {
        gtk_entry_set_visibility(cast(), gboolean(!isConcealed))
        gtk_entry_set_input_purpose(
            cast(), isConcealed ? GTK_INPUT_PURPOSE_PASSWORD : GTK_INPUT_PURPOSE_FREE_FORM)
    }

    /// Takes emoji out of the field's menu and keys.
    package func refuseEmoji() { gtk_entry_set_input_hints(cast(), GTK_INPUT_HINT_NO_EMOJI) }

    /// Takes the focus with the caret after the text, and nothing selected.
    package func focusAtEnd() {
        gtk_entry_grab_focus_without_selecting(cast())
        gtk_editable_set_position(opaque, -1)
    }

    /// Offers text that is about to be pasted or typed; returning true keeps it out of the field.
    package func onInsert(_ handler: @escaping (String) -> Bool) {
        typealias Handler = (UnsafePointer<CChar>, gint) -> Void
        let trampoline:
            @convention(c) (gpointer, UnsafePointer<CChar>, gint, gpointer, gpointer) -> Void = {
                _, text, length, _, data in
                Callback<Handler>.closure(in: data)(text, length)
            }
        let offer: Handler = { [weak self] text, length in
            guard let self, !isBeingSet else { return }
            let inserted: String? =
                length < 0 ? String(copying: text) : String(taking: g_strndup(text, gsize(length)))
            if handler(inserted ?? "") {
                g_signal_stop_emission_by_name(objectPointer, "insert-text")
            }
        }
        connect("insert-text", trampoline: trampoline, handler: offer)
    }

    /// Reports whether an input method is showing text that it has not yet put in the field.
    package func onComposing(_ handler: @escaping (_ isComposing: Bool) -> Void) {
        connectPointer("preedit-changed") { handler(($0?.load(as: CChar.self) ?? 0) != 0) }
    }

    package func forgetUndo() { undo.forget(with: text) }

    override func didDestroy() {
        changeHandler = nil
        submitHandler = nil
    }
}
