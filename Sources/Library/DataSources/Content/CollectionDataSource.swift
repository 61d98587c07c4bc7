/// Shows a provider's items in cells of one type.
///
/// Override ``cell(at:)``, ``DataSource/header(in:)`` or ``DataSource/footer(in:)`` to choose how
/// cells are made.
open class CollectionDataSource<Provider: CollectionDataProvider, Cell: ConfigurableCell>:
    DataSource, ItemDataSource
where Provider.T == Cell.T {
    /// Where the items come from.
    public let provider: Provider

    /// Called once for each new cell, before it shows anything: the place to give it closures.
    public var cellSetup: ((Cell) -> Void)? {
        didSet {
            setup = cellSetup.map(CellRecipe.Setup.init)
            reloadData()
        }
    }

    /// Gives an item's size where `width` pixels are free, in place of the cell's
    /// `size(for:width:)`. Call ``DataSource/reloadData()`` when its answers change, as after a zoom.
    public var itemSizeHandler: ((_ item: Provider.T, _ width: Int) -> CellSize?)? {
        didSet { reloadData() }
    }

    private var setup: CellRecipe.Setup<Cell>?

    /// Makes the data source of `collectionView`, which keeps it alive. Pass nil for one that is
    /// to be a part of a ``SectionedTableViewDataSource``.
    public init(collectionView: (any DataSourceHost)?, provider: Provider) {
        self.provider = provider
        super.init()
        provider.anyAnnouncer?.listen(self) { [unowned self] change, edit in
            update { tracked in
                self.provider.perform(change, tracked: tracked, edit: edit) {
                    self.reportOnce(.wrongAnnouncement)
                }
            }
        }
        collectionView?.dataSource = self
    }

    /// The item at `indexPath`, or nil if there is none.
    public func item(at indexPath: IndexPath) -> Provider.T? { provider.item(at: indexPath) }

    /// Replaces one item, and configures its cell if it is visible.
    public func updateItem(at indexPath: IndexPath, value: Provider.T) {
        update { _ in
            self.provider.updateItem(at: indexPath, value: value)
            self.hasUniqueIDs = false
            return .updating([Position(indexPath)])
        }
    }

    /// The provider's number of sections.
    open override func numberOfSections() -> Int { provider.numberOfSections() }

    /// The provider's number of items in `section`.
    open override func numberOfItems(in section: Int) -> Int { provider.numberOfItems(in: section) }

    /// A `Cell` that shows the provider's item.
    open override func cell(at indexPath: IndexPath) -> CellRecipe? {
        guard let item: Cell.T = provider.item(at: indexPath) else { return nil }
        var recipe = CellRecipe(Cell.self, item: item, at: indexPath)
        if let itemSizeHandler { recipe = recipe.sized { itemSizeHandler(item, $0) } }
        return setup?.added(to: recipe) ?? recipe
    }

    override func releaseClosures() {
        super.releaseClosures()
        cellSetup = nil
        itemSizeHandler = nil
    }
}
