/// Shows view models, each in the cell that its type names.
open class SimpleDataSource: DataSource, ItemDataSource {
    /// The type of the items.
    public typealias T = AnyViewModel

    /// Whether any cell may be used. If not, only those given to ``register(_:)``.
    public var registersCellsAutomatically: Bool = true

    private var registered: Set<ObjectIdentifier> = []
    private var sections: [[AnyViewModel]] = []

    /// Makes the empty data source of `collectionView`, which keeps it alive.
    public init(collectionView: (any DataSourceHost)?) {
        super.init()
        collectionView?.dataSource = self
    }

    /// Allows cells of `type`.
    public func register(_ type: any PresentingCell.Type) {
        registered.insert(ObjectIdentifier(type))
    }

    /// Shows `viewModels` as the one section.
    public func present(viewModels: [AnyViewModel]) { present(viewModels: [viewModels]) }

    /// Shows view models of one type as the one section.
    public func present(viewModels: [some CellViewModel]) {
        present(viewModels: viewModels.map { AnyViewModel($0) })
    }

    /// Shows each element of `viewModels` as a section, and touches only what changed. If a cell
    /// is not registered, ``DataSource/errorHandler`` is told and nothing changes.
    ///
    /// - Complexity: O(n log n).
    @_disfavoredOverload
    public func present(viewModels: [[AnyViewModel]]) {
        if let error: DataSourceError = unregisteredCell(in: viewModels) {
            return errorHandler(error)
        }
        update(replacesAll: true) { [self] _ in
            let old: [[Any]] = sections.map { $0.map(\.base) }
            sections = viewModels
            return change(fromErased: old, to: viewModels.map { $0.map(\.base) })
        }
    }

    /// The view model at `indexPath`, or nil if there is none.
    public func viewModel(at indexPath: IndexPath) -> AnyViewModel? {
        sections.item(at: Position(indexPath))
    }

    /// The number of sections presented.
    open override func numberOfSections() -> Int { sections.count }

    /// The number of view models in `section`.
    open override func numberOfItems(in section: Int) -> Int {
        sections.element(at: section)?.count ?? 0
    }

    /// The cell that the view model names.
    open override func cell(at indexPath: IndexPath) -> CellRecipe? {
        viewModel(at: indexPath)?.recipe()
    }

    private func unregisteredCell(in sections: [[AnyViewModel]]) -> DataSourceError? {
        if registersCellsAutomatically { return nil }
        for (section, models) in sections.enumerated() {
            for (item, model) in models.enumerated()
            where !registered.contains(ObjectIdentifier(model.cellType)) {
                let indexPath: IndexPath = IndexPath(item: item, section: section)
                return DataSourceError(.unregisteredCell("\(model.cellType)", at: indexPath))
            }
        }
        return nil
    }
}

extension ItemDataSource where Self: SimpleDataSource {
    /// The same as ``SimpleDataSource/viewModel(at:)``.
    public func item(at indexPath: IndexPath) -> AnyViewModel? { viewModel(at: indexPath) }
}
