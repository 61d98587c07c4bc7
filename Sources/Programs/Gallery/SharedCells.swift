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

/// A tile of one hue.
final class ColorCell: CollectionViewCell, ConfigurableCell {
    private let picture = Picture(fit: .cover)

    static func size(for degrees: Int, width: Int) -> CellSize { CellSize(width: 96, height: 96) }

    override func makeContent() -> Widget {
        picture.setMargin(4)
        return picture
    }

    func configure(_ degrees: Int, at indexPath: IndexPath) {
        // Red, green and blue are each strongest at their own angle.
        let colour: [UInt8] = [0, 120, 240].map { peak in
            let distance: Int = 180 - abs(abs(degrees - peak) - 180)
            return UInt8(max(104, min(230, 356 - distance * 21 / 10)))
        }
        picture.show(pixels: colour + [255], width: 1, height: 1)
        accessibleName = "Hue \(degrees)°"
    }
}
