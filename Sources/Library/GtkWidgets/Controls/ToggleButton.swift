import CGtk

/// A button that stays down until it is pressed again.
package class ToggleButton: Button {
    package var toggleHandler: ((Bool) -> Void)?

    package init(_ title: String) { super.init(button: gtk_toggle_button_new_with_label(title)) }

    package init(iconName: String, name: String) {
        super.init(button: gtk_toggle_button_new())
        setIcon(iconName, name: name)
    }

    package var isOn: Bool {
        get { gtk_toggle_button_get_active(cast()) != 0 }
        set { setting { gtk_toggle_button_set_active(cast(), gboolean(newValue)) } }
    }

    override func wasClicked() {
        super.wasClicked()
        toggleHandler?(isOn)
    }

    override func didDestroy() {
        super.didDestroy()
        toggleHandler = nil
    }
}
