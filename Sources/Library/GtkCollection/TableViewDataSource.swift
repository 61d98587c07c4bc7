/// Shows models in stock cells that a closure fills, so no cell class is needed.
///
/// Set it as a view's `dataSource`, or make it a section of a `SectionedTableViewDataSource`.
open class TableViewDataSource<Model>: DataSource, ItemDataSource {
    /// The type of the items.
    public typealias T = Model

    /// The models. Setting them updates the view: by id and equality if `Model` has them, else by
    /// position.
    public var models: [Model] {
        didSet {
            update(replacesAll: true) { [self, models] _ in
                let old: [Model] = shown
                shown = models
                guard Model.self is any Identifiable.Type else { return .reload }
                return change(fromErased: [old], to: [models])
            }
        }
    }

    fileprivate var shown: [Model]
    private let reuseIdentifier: String
    private var cellConfigurator: (Model, TableViewCell) -> Void

    /// Makes a data source whose cells come from the pool `reuseIdentifier`.
    public init(
        models: [Model], reuseIdentifier: String,
        cellConfigurator: @escaping (Model, TableViewCell) -> Void
    ) {
        self.models = models
        shown = models
        self.reuseIdentifier = reuseIdentifier
        self.cellConfigurator = cellConfigurator
        super.init()
        onClose = { [unowned self] in self.cellConfigurator = { _, _ in } }
    }

    /// One.
    open override func numberOfSections() -> Int { 1 }

    /// The number of models.
    open override func numberOfItems(in section: Int) -> Int { section == 0 ? shown.count : 0 }

    /// A stock cell, emptied and then filled by the closure.
    open override func cell(at indexPath: IndexPath) -> CellRecipe? {
        guard let model: Model = item(at: indexPath) else { return nil }
        return CellRecipe(TableViewCell.self, reuseIdentifier: reuseIdentifier) {
            [cellConfigurator] in
            $0.prepareForReuse()
            cellConfigurator(model, $0)
        }
    }
}

extension ItemDataSource {
    /// The model of a ``TableViewDataSource`` at `indexPath`, or nil if there is none.
    public func item<Model>(at indexPath: IndexPath) -> Model?
    where Self: TableViewDataSource<Model> {
        [(self as TableViewDataSource<Model>).shown].item(at: Position(indexPath))
    }
}
