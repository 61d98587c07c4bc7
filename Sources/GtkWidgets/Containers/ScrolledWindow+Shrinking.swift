import CGtk

extension ScrolledWindow {
    /// Stops the child's width from being a minimum. A text view asks for the width that it last
    /// had, and so could otherwise never get narrower.
    package func letChildShrink() {
        gtk_scrolled_window_set_policy(cast(), GTK_POLICY_EXTERNAL, GTK_POLICY_AUTOMATIC)
    }
}
