/// What a view needs of any section. Index paths are those of the data source that shows it.
@MainActor
public protocol BaseSection {
    /// The number of items.
    var numberOfItems: Int { get }
    /// An item, whose id and equality are used on updates if its type has them.
    func item(at index: Int) -> Any
    /// The cell for an item.
    func cell(at indexPath: IndexPath) -> CellRecipe
    /// The cell before the items, if any.
    func header(in section: Int) -> CellRecipe?
    /// The cell after the items, if any.
    func footer(in section: Int) -> CellRecipe?
    /// The section's own layout, or nil for the view's. With nil, the section is a grid of tiles
    /// if its first cell states a size narrower than the view.
    var layout: CollectionLayout? { get }
    /// Answers a plain click or Enter on an item.
    func didSelectItem(at index: Int)
    /// Answers a double click or Enter on an item.
    func didActivateItem(at index: Int)
}

extension BaseSection {
    /// Does nothing.
    public func didActivateItem(at index: Int) {}
}

/// Typed items with a header and a footer.
public struct Section<Cell: ConfigurableCell, Header: ConfigurableCell, Footer: ConfigurableCell>:
    BaseSection
{
    /// The items.
    public var items: [Cell.T]
    /// What the header shows; nil for none.
    public var header: Header.T?
    /// What the footer shows; nil for none.
    public var footer: Footer.T?
    /// The section's own layout, or nil for the view's.
    public var layout: CollectionLayout?
    /// Called with the item on a plain click or Enter.
    public var onSelect: ((Cell.T) -> Void)?
    /// Called with the item on a double click or Enter.
    public var onActivate: ((Cell.T) -> Void)?

    /// Makes a section.
    public init(
        items: [Cell.T], header: Header.T? = nil, footer: Footer.T? = nil,
        layout: CollectionLayout? = nil, onSelect: ((Cell.T) -> Void)? = nil
    ) {
        self.items = items
        self.header = header
        self.footer = footer
        self.layout = layout
        self.onSelect = onSelect
    }

    /// The number of items.
    public var numberOfItems: Int { items.count }

    /// The item at `index`.
    public func item(at index: Int) -> Any { items[index] }

    /// A `Cell` that shows the item.
    public func cell(at indexPath: IndexPath) -> CellRecipe {
        CellRecipe(Cell.self, item: items[indexPath.item], at: indexPath)
    }

    /// A `Header` that shows the header value.
    public func header(in section: Int) -> CellRecipe? {
        header.map { CellRecipe(Header.self, item: $0, at: IndexPath(item: 0, section: section)) }
    }

    /// A `Footer` that shows the footer value.
    public func footer(in section: Int) -> CellRecipe? {
        footer.map { CellRecipe(Footer.self, item: $0, at: IndexPath(item: 0, section: section)) }
    }

    /// Calls ``onSelect``.
    public func didSelectItem(at index: Int) { onSelect?(items[index]) }

    /// Calls ``onActivate``.
    public func didActivateItem(at index: Int) { onActivate?(items[index]) }
}

/// Stands for the header or footer of a ``Section`` that has none.
public final class NoCell: ConfigurableCell {
    /// Makes a cell that nothing can be shown in.
    public init() {}

    /// Can't be called.
    public func configure(_ item: Never, at indexPath: IndexPath) {}
}

/// Typed items alone.
public typealias SectionWithoutHeaderFooter<Cell: ConfigurableCell> = Section<Cell, NoCell, NoCell>
