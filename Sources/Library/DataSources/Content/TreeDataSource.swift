/// Shows a tree as a list of indented rows, each with an expander if it has children.
///
/// It starts collapsed, and asks for the children only of rows that are expanded or in view. An
/// index path counts the rows that are not under a collapsed one, in section 0. Ids must be unique
/// in the whole tree.
open class TreeDataSource<T: Identifiable & Equatable, Cell: ConfigurableCell>: DataSource,
    ItemDataSource
where Cell.T == T {
    /// Called once for each new cell, before it shows anything: the place to give it closures.
    public var cellSetup: ((Cell) -> Void)? {
        didSet {
            setup = cellSetup.map(CellRecipe.Setup.init)
            update { _ in .reload }
        }
    }

    /// Says which rows can be selected. A click or Enter on another, such as a group's title,
    /// expands or collapses it and calls no handler. The cursor still goes there.
    ///
    /// - Complexity: It is asked about every row at each change of the rows.
    public var canSelectHandler: ((T) -> Bool)? {
        didSet {
            barredRows = nil
            update { _ in .reload }
        }
    }

    /// Called when the user has expanded or collapsed a row.
    public var expansionHandler: ((_ item: T, _ isExpanded: Bool) -> Void)?

    /// The items that are expanded, or will be when they get a row. Collapsing a row leaves those
    /// under it here, so that they come back as they were.
    public private(set) var expandedIDs: Set<T.ID> = []

    private var children: (T) -> [T]
    private var rows: FlatTree<T> { didSet { barredRows = nil } }
    /// The rows that can't be selected; nil until they are asked for.
    private var barredRows: [Position]?
    /// For the rows that have been in view since the last `apply`.
    private var hasChildren: [T.ID: Bool] = [:]
    private var setup: CellRecipe.Setup<Cell>?

    /// Makes the data source of `collectionView`, which keeps it alive. Pass nil for one that is
    /// to be a part of a ``SectionedTableViewDataSource``.
    public init(collectionView: (any DataSourceHost)?, roots: [T], children: @escaping (T) -> [T]) {
        self.children = children
        rows = FlatTree(roots)
        super.init()
        collectionView?.dataSource = self
    }

    /// The item at `indexPath`, or nil if there is none.
    public func item(at indexPath: IndexPath) -> T? { row(at: indexPath).map { rows.items[$0] } }

    /// The row of the item with this id; nil if it has none, as under a collapsed row.
    ///
    /// - Complexity: O(n) in the number of rows.
    public func indexPath(of id: T.ID) -> IndexPath? {
        row(of: id).map { IndexPath(item: $0, section: 0) }
    }

    /// Shows new roots, asks for children afresh, and touches only what changed. Expansion,
    /// selection, cursor and scroll position follow their items.
    ///
    /// - Complexity: O(n log n) in the number of rows.
    public func apply(_ roots: [T]) { update(replacesAll: true) { [self] _ in replaceRows(roots) } }

    /// Shows the children of the item with this id, now or as soon as it has a row.
    ///
    /// - Complexity: O(n) in the number of rows.
    public func expand(_ id: T.ID) {
        update { [self] _ in
            expandedIDs.insert(id)
            guard let row: Int = row(of: id), !rows.isExpanded(row) else { return .updating([]) }
            let open: Set<T.ID> = rows.openIDs.union([id])
            // Usually nothing below waits to be expanded, and no child need be looked up.
            let waiting: Set<T.ID> = expandedIDs.subtracting(open)
            let below = FlatTree(
                children(rows.items[row]), depth: rows.depths[row] + 1,
                children: waiting.isEmpty
                    ? nil : { [self] in waiting.contains($0.id) ? childrenIfExpanded($0) : nil })
            hasChildren[id] = !below.items.isEmpty
            if !below.items.isEmpty { rows.insert(below, under: row) }
            hasUniqueIDs = false
            return Self.change(under: row, removing: 0, inserting: below.items.count)
        }
    }

    /// Hides the children of the item with this id. A cursor among them goes to the item.
    ///
    /// - Complexity: O(n) in the number of rows.
    public func collapse(_ id: T.ID) {
        update { [self] _ in
            expandedIDs.remove(id)
            guard let row: Int = row(of: id), rows.isExpanded(row) else { return .updating([]) }
            return Self.change(under: row, removing: rows.collapse(row).count, inserting: 0)
        }
    }

    /// One.
    open override func numberOfSections() -> Int { 1 }

    /// The number of rows.
    open override func numberOfItems(in section: Int) -> Int { section == 0 ? rows.items.count : 0 }

    /// A `Cell` that shows the row's item. The view adds the indentation and the expander.
    open override func cell(at indexPath: IndexPath) -> CellRecipe? {
        guard let item: T = item(at: indexPath) else { return nil }
        let recipe = CellRecipe(Cell.self, item: item, at: indexPath)
        return setup?.added(to: recipe) ?? recipe
    }

    /// Calls the selection handler, or toggles a row that can't be selected.
    open override func didSelectItem(at indexPath: IndexPath) {
        guard let item: T = item(at: indexPath) else { return }
        if canSelectHandler?(item) == false {
            _ = perform(.toggle, at: Position(indexPath))
        } else {
            super.didSelectItem(at: indexPath)
        }
    }

    override func treeRow(at position: Position) -> TreeRow? {
        row(at: position.indexPath).map {
            TreeRow(depth: rows.depths[$0], isExpanded: canExpand($0) ? rows.isExpanded($0) : nil)
        }
    }

    override func treeGap(before position: Position, depth: Int) -> TreeGap? {
        rows.gap(before: position.item.clamped(0, rows.items.count), depth: depth)
    }

    package override func activation(at indexPath: IndexPath) -> (() -> Void)? {
        item(at: indexPath).flatMap { canSelectHandler?($0) } == false
            ? nil : super.activation(at: indexPath)
    }

    override func perform(_ command: TreeCommand, at position: Position) -> Position? {
        guard let row: Int = row(at: position.indexPath) else { return nil }
        let (item, isExpanded): (T, Bool) = (rows.items[row], rows.isExpanded(row))
        switch command {
        case .inwards where isExpanded: return Position(0, row + 1)
        case .outwards where !isExpanded: return rows.parent(of: row).map { Position(0, $0) }
        default:
            guard canExpand(row) else { return nil }
            if isExpanded { collapse(item.id) } else { expand(item.id) }
            expansionHandler?(item, !isExpanded)
            return nil
        }
    }

    override var unselectableItems: [Position] {
        guard let canSelectHandler else { return [] }
        let barred: [Position] =
            barredRows
            ?? rows.items.indices.filter { !canSelectHandler(rows.items[$0]) }.map {
                Position(0, $0)
            }
        barredRows = barred
        return barred
    }

    override func readAgain() -> ContentChange {
        var change: ContentChange = replaceRows(rows.roots)
        change.isItemChanged = { _, _ in true }
        change.touchedItems = { _ in nil }
        return change
    }

    override func releaseClosures() {
        super.releaseClosures()
        children = { _ in [] }
        expansionHandler = nil
        canSelectHandler = nil
        cellSetup = nil
    }

    private func replaceRows(_ roots: [T]) -> ContentChange {
        let old: FlatTree<T> = rows
        let hadChildren: [T.ID: Bool] = exchange(&hasChildren, with: [:])
        let new = FlatTree(roots) { [self] in childrenIfExpanded($0) }
        rows = new
        var found: ContentChange = change(
            from: [old.items], to: [new.items], sections: ListDiff(fromCount: 1, toCount: 1),
            id: { $0.id }, hasSameContent: { $0 == $1 }, isSectionChanged: { _, _ in true })
        found.isItemChanged = { [self] from, to in
            let item: T = new.items[to.item]
            return old.items[from.item] != item || old.depths[from.item] != new.depths[to.item]
                || old.isExpanded(from.item) != new.isExpanded(to.item)
                || hadChildren[item.id] != canExpand(to.item)
        }
        return found
    }

    private static func change(under row: Int, removing: Int, inserting: Int) -> ContentChange {
        let parent = Position(0, row)
        var change: ContentChange = .splice(
            in: 0, removed: row + 1..<row + 1 + removing, inserted: inserting)
        change.isItemChanged = { old, _ in old == parent }
        change.heir = { _ in parent }
        return change
    }

    private func row(at indexPath: IndexPath) -> Int? {
        let position = Position(indexPath)
        return position.section == 0 && rows.items.indices.contains(position.item)
            ? position.item : nil
    }

    private func row(of id: T.ID) -> Int? { rows.items.firstIndex { $0.id == id } }

    private func childrenIfExpanded(_ item: T) -> [T]? {
        guard expandedIDs.contains(item.id) else { return nil }
        let found: [T] = children(item)
        return found.isEmpty ? nil : found
    }

    private func canExpand(_ row: Int) -> Bool {
        let item: T = rows.items[row]
        let answer: Bool = hasChildren[item.id] ?? (rows.isExpanded(row) || !children(item).isEmpty)
        hasChildren[item.id] = answer
        return answer
    }
}
