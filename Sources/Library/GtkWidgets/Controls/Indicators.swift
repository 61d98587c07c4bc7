import CGtk

package final class ProgressBar: Widget {
    package init(name: String) {
        super.init(wrapping: gtk_progress_bar_new())
        accessibleName = name
    }

    /// From 0 to 1.
    package var fraction: Double {
        get { gtk_progress_bar_get_fraction(cast()) }
        set { gtk_progress_bar_set_fraction(cast(), newValue) }
    }
}

package final class Spinner: Widget {
    package init(name: String) {
        super.init(wrapping: gtk_spinner_new())
        accessibleName = name
    }

    package var isSpinning: Bool = false {
        didSet { if isSpinning { gtk_spinner_start(cast()) } else { gtk_spinner_stop(cast()) } }
    }
}

/// A shortcut drawn as key caps.
package final class ShortcutLabel: Widget {
    /// `shortcut` is written as for an `Action`; a space separates alternatives.
    package init(_ shortcut: String) {
        super.init(wrapping: gtk_shortcut_label_new(shortcut))
        // With no translation GTK shows a key's own name, such as Page_Up.
        gtk_container_foreach(
            cast(),
            { child, _ in
                guard let child else { return }
                let words = String(cString: gtk_label_get_text(child.cast())).split(separator: "_")
                if words.count > 1 {
                    gtk_label_set_text(child.cast(), words.joined(separator: " "))
                }
            }, nil)
    }
}
