import CGtk

/// Shows and hides its child with a short animation. It starts hidden.
package final class Revealer: Widget {
    package enum Transition { case fade, slideDown, slideUp }

    package init(_ child: Widget, transition: Transition = .slideDown) {
        super.init(wrapping: gtk_revealer_new())
        let type: GtkRevealerTransitionType =
            switch transition {
            case .fade: GTK_REVEALER_TRANSITION_TYPE_CROSSFADE
            case .slideDown: GTK_REVEALER_TRANSITION_TYPE_SLIDE_DOWN
            case .slideUp: GTK_REVEALER_TRANSITION_TYPE_SLIDE_UP
            }
        gtk_revealer_set_transition_type(cast(), type)
        gtk_revealer_set_transition_duration(cast(), 180)
        gtk_container_add(cast(), child.pointer)
    }

    package var isRevealed: Bool {
        get { gtk_revealer_get_reveal_child(cast()) != 0 }
        set { gtk_revealer_set_reveal_child(cast(), gboolean(newValue)) }
    }
}
