/// A view of sections that are values, each with its own types and layout.
public final class SectionView: CollectionView {
    /// The data source behind ``set(sections:append:)``, for its handlers and its selected items.
    public let source = SectionDataSource(collectionView: nil)

    /// Makes an empty view that scrolls along `axis`.
    public init(axis: CollectionLayout.Axis = .vertical) {
        var layout: CollectionLayout = .list()
        layout.axis = axis
        super.init(layout: layout)
        dataSource = source
    }

    /// Shows `sections` in place of the present ones, or after them.
    public func set(sections: [any BaseSection], append: Bool = false) {
        source.set(sections: sections, append: append)
    }

    /// The least space between two tiles of a line, in sections with no layout of their own.
    public var itemSpacing: Int {
        get { layout.itemSpacing }
        set { layout.itemSpacing = newValue }
    }

    /// The space between two lines, in sections with no layout of their own.
    public var lineSpacing: Int {
        get { layout.lineSpacing }
        set { layout.lineSpacing = newValue }
    }

    /// The space around all the content.
    public var contentInset: Insets {
        get { layout.contentInsets }
        set { layout.contentInsets = newValue }
    }
}
