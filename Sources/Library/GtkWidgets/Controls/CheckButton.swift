import CGtk

/// A check box, with or without a label.
public final class CheckButton: Widget {
    /// Called with the new state when the user ticks or unticks the box.
    public var toggleHandler: ((Bool) -> Void)?

    /// Makes an unticked box. One with no title should be given an `accessibleName`.
    public init(_ title: String? = nil) {
        super.init(
            wrapping: title.map { gtk_check_button_new_with_label($0) } ?? gtk_check_button_new())
        connect("toggled") { [weak self] in
            if let self, !isBeingSet { toggleHandler?(isChecked) }
        }
    }

    /// Whether the box is ticked.
    public var isChecked: Bool {
        get { gtk_toggle_button_get_active(cast()) != 0 }
        set { setting { gtk_toggle_button_set_active(cast(), gboolean(newValue)) } }
    }

    override func didDestroy() { toggleHandler = nil }
}
