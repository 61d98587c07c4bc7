import CGtk

extension TextField {
    /// GTK makes an emoji chooser for each field, of some 15 MB, and keeps it as long as the field.
    /// This takes it from the field when it gets the focus, and destroys it once it has closed.
    func dropEmojiChooserAfterUse() {
        onFocusChange { [weak self] _ in
            guard let self, let taken = g_object_steal_data(objectPointer, "gtk-emoji-chooser")
            else { return }
            let chooser = Widget(wrapping: taken.cast())
            // The emoji is inserted only after this signal.
            chooser.connect("hide") { [weak chooser] in MainLoop.idle { chooser?.destroy() } }
        }
    }
}
