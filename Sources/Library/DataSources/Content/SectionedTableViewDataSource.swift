/// Shows data sources of any style one after another, and follows their changes.
///
/// Each child gives its sections, usually one, and is passed index paths of its own.
open class SectionedTableViewDataSource: DataSource, DataSourceOwner {
    private let children: [DataSource]
    /// The first section of each child, and last the number of sections.
    private var starts: [Int] = []

    /// Joins `dataSources` and keeps them alive. Set the result as a view's `dataSource`.
    public init(dataSources: [DataSource]) {
        children = dataSources
        super.init()
        for child in children {
            precondition(child.owner == nil, "A data source can be shown in one place only.")
            child.owner = self
        }
        countSections()
    }

    /// The children's sections, added up.
    open override func numberOfSections() -> Int {
        countSections()
        return starts[children.count]
    }

    /// The child's number of items.
    open override func numberOfItems(in section: Int) -> Int {
        ask(section) { $0.numberOfItems(in: $1) } ?? 0
    }

    /// The child's cell.
    open override func cell(at indexPath: IndexPath) -> CellRecipe? {
        ask(indexPath.section) { $0.cell(at: IndexPath(item: indexPath.item, section: $1)) }
    }

    /// The child's header.
    open override func header(in section: Int) -> CellRecipe? { ask(section) { $0.header(in: $1) } }

    /// The child's footer.
    open override func footer(in section: Int) -> CellRecipe? { ask(section) { $0.footer(in: $1) } }

    /// The child's layout.
    open override func layout(in section: Int, default layout: CollectionLayout, width: Int)
        -> CollectionLayout
    {
        ask(section) { $0.layout(in: $1, default: layout, width: width) } ?? layout
    }

    /// Tells the child, then this data source's own handler.
    open override func didSelectItem(at indexPath: IndexPath) {
        let isSelectable: Bool = !unselectableItems.contains(Position(indexPath))
        ask(indexPath.section) {
            $0.didSelectItem(at: IndexPath(item: indexPath.item, section: $1))
        }
        if isSelectable { super.didSelectItem(at: indexPath) }
    }

    override func sizes(of items: Range<Int>, in section: Int, width: Int) -> [ItemSize] {
        // A subclass may choose other cells than its children do.
        let isPlain: Bool = type(of: self) == SectionedTableViewDataSource.self
        return ask(section) { isPlain ? $0.sizes(of: items, in: $1, width: width) : nil }
            ?? super.sizes(of: items, in: section, width: width)
    }

    override func treeRow(at position: Position) -> TreeRow? {
        ask(position.section) { $0.treeRow(at: Position($1, position.item)) }
    }

    override func perform(_ command: TreeCommand, at position: Position) -> Position? {
        ask(position.section) { $0.perform(command, at: Position($1, position.item)) }
            .map { Position(position.section, $0.item) }
    }

    override var unselectableItems: [Position] {
        zip(children, starts).flatMap { child, start in
            child.unselectableItems.map { Position(start + $0.section, $0.item) }
        }
    }

    package func submit(_ update: Update, from source: DataSource) {
        guard let index: Int = children.firstIndex(where: { $0 === source }) else { return }
        forward(
            Update(replaces: update.replaces) { [self] tracked in
                let old: Range<Int> = starts[index]..<starts[index + 1]
                let change: ContentChange = update.perform {
                    tracked().filter { old.contains($0.section) }
                        .map { Position($0.section - old.lowerBound, $0.item) }
                }
                countSections()
                let growth: Int = source.numberOfSections() - old.count
                return EmbeddedChange(child: change, oldSections: old, growth: growth).inParent
            })
    }

    private func countSections() {
        starts = children.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.numberOfSections()) }
    }

    @discardableResult
    private func ask<Answer>(_ section: Int, _ question: (DataSource, Int) -> Answer?) -> Answer? {
        let index: Int = starts.prefixLength { $0 <= section } - 1
        return children.element(at: index).flatMap { question($0, section - starts[index]) }
    }

    override func releaseClosures() {
        super.releaseClosures()
        for child in children { child.releaseClosures() }
    }
}
