import CGtk

extension Button {
    package var isHovered: Bool {
        gtk_widget_get_state_flags(pointer).rawValue & GTK_STATE_FLAG_PRELIGHT.rawValue != 0
    }

    /// GTK presses a focused button only if no container wants Enter or Space, and a list does.
    package func claimActivationKeys() {
        onKeyPress { [weak self] key in
            guard key.modifiers.isEmpty, key.name == "Return" || key.name == "space" else {
                return false
            }
            self?.click()
            return true
        }
    }
}
