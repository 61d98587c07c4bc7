import CGtk

/// A push button.
public class Button: Widget {
    /// Called when the user presses the button.
    public var clickHandler: (() -> Void)?

    init(button: UnsafeMutablePointer<GtkWidget>) {
        super.init(wrapping: button)
        connect("clicked") { [weak self] in
            if let self, !isBeingSet { wasClicked() }
        }
    }

    /// Makes a button that shows `title`.
    public convenience init(_ title: String = "", clickHandler: (() -> Void)? = nil) {
        self.init(button: gtk_button_new_with_label(title))
        self.clickHandler = clickHandler
    }

    /// Makes a button that shows an icon. `name` is its tooltip and its accessible name.
    public convenience init(iconName: String, name: String, clickHandler: (() -> Void)? = nil) {
        self.init(button: gtk_button_new())
        setIcon(iconName, name: name)
        self.clickHandler = clickHandler
    }

    /// The button's text.
    public var title: String {
        get { String(copying: gtk_button_get_label(cast())) ?? "" }
        set { if newValue != title { gtk_button_set_label(cast(), newValue) } }
    }

    package func setIcon(_ iconName: String, name: String) {
        if let shown = gtk_button_get_image(cast()), let image = Widget.wrapper(of: shown) as? Image
        {
            image.iconName = iconName
        } else {
            let image: Image = Image(iconName: iconName)
            withExtendedLifetime(image) { gtk_button_set_image(cast(), image.pointer) }
        }
        describe(as: name)
    }

    /// Shows any widget in place of the title or icon.
    package func setContent(_ content: Widget) {
        if let old = gtk_bin_get_child(cast()) { gtk_container_remove(cast(), old) }
        gtk_container_add(cast(), content.pointer)
    }

    package var isHovered: Bool {
        gtk_widget_get_state_flags(pointer).rawValue & GTK_STATE_FLAG_PRELIGHT.rawValue != 0
    }

    /// Acts as the user's click does.
    package func click() { gtk_button_clicked(cast()) }

    func wasClicked() { clickHandler?() }

    override func didDestroy() { clickHandler = nil }
}
