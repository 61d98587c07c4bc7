/// The base of every cell, header and footer: widgets that are made once and show many items.
///
/// A cell never holds the truth. Its view owns it, and destroys its widgets when it closes.
@MainActor
open class CollectionViewCell: ReusableCell {
    /// The name of the cell's pool; by default the type's name.
    open class var reuseIdentifier: String { "\(self as Any.Type)" }

    weak var slot: Slot?
    var holder: CellHolder?

    /// Makes a cell that shows nothing yet.
    public required init() {}

    /// Makes the cell's widgets. Called once, before it first shows an item.
    open func makeContent() -> Widget { Box(.horizontal) }

    /// Called when the cell stops showing its item: the place to cancel work for it.
    open func prepareForReuse() {}

    /// Where the cell's item is now in its view, or nil if it shows none. For a header or footer
    /// it is item 0 of the section. Read it in a handler instead of keeping a path.
    public final var indexPath: IndexPath? {
        slot?.address.map { $0.position?.indexPath ?? IndexPath(item: 0, section: $0.section) }
    }

    /// Whether the item is drawn once and then copied, until one of its widgets asks to be redrawn.
    /// Turn it off for content that changes without asking, or at every frame, such as a video.
    public final var keepsPixels: Bool = true {
        didSet { if keepsPixels != oldValue { holder?.setKeepsPixels(keepsPixels) } }
    }

    /// What a screen reader calls the item. With nil, it reads the cell's labels.
    public final var accessibleName: String? {
        didSet { if accessibleName != oldValue { holder?.setName(accessibleName) } }
    }
}
