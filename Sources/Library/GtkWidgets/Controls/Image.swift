import CGtk

/// An icon from the desktop's theme.
public final class Image: Widget {
    /// Makes an image of the named icon, such as `folder-symbolic`, `size` pixels on a side.
    public init(iconName: String? = nil, size: Int = 16) {
        self.iconName = iconName
        super.init(wrapping: gtk_image_new_from_icon_name(iconName, GTK_ICON_SIZE_BUTTON))
        gtk_image_set_pixel_size(cast(), gint(size))
    }

    /// The icon shown, if any.
    public var iconName: String? {
        didSet {
            guard iconName != oldValue else { return }
            gtk_image_set_from_icon_name(cast(), iconName, GTK_ICON_SIZE_BUTTON)
        }
    }
}
