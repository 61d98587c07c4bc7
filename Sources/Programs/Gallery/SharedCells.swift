import CGtk
import GtkCollection

final class TextCell: CollectionViewCell, ConfigurableCell {
    private let label: Label = Label()

    override func makeContent() -> Widget {
        label.wraps = true
        return label
    }

    func configure(_ text: String, at indexPath: IndexPath) { label.text = text }
}

final class CaptionCell: CollectionViewCell, ConfigurableCell {
    private let label: Label = Label()

    override func makeContent() -> Widget {
        label.setStyleClass("dim-label")
        label.setMargin(top: 10, bottom: 10, start: 12, end: 12)
        return label
    }

    func configure(_ text: String, at indexPath: IndexPath) { label.text = text }
}

/// A tile of one hue. It wraps a GTK widget that has no wrapper of its own.
final class ColorCell: CollectionViewCell, ConfigurableCell {
    private let image: Widget = Widget(wrapping: gtk_image_new())

    static func size(for degrees: Int, width: Int) -> CellSize? { CellSize(width: 96, height: 96) }

    override func makeContent() -> Widget { image }

    func configure(_ degrees: Int, at indexPath: IndexPath) {
        var (red, green, blue): (Double, Double, Double) = (0, 0, 0)
        gtk_hsv_to_rgb(Double(degrees) / 360, 0.55, 0.9, &red, &green, &blue)
        let pixbuf: OpaquePointer = gdk_pixbuf_new(GDK_COLORSPACE_RGB, 0, 8, 88, 88)
        gdk_pixbuf_fill(pixbuf, [red, green, blue, 1].reduce(0) { $0 << 8 | UInt32($1 * 255) })
        gtk_image_set_from_pixbuf(UnsafeMutablePointer(OpaquePointer(image.pointer)), pixbuf)
        g_object_unref(UnsafeMutableRawPointer(pixbuf))
        accessibleName = "Hue \(degrees)°"
    }
}
