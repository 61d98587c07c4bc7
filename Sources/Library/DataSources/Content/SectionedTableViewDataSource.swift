/// Shows data sources of any style one after another, and follows their changes.
///
/// Each child gives its sections, usually one, and is passed index paths of its own. A child may be
/// part of several compositions, of which one is shown at a time.
open class SectionedTableViewDataSource: DataSource, DataSourceOwner, ItemDataSource {
    /// The children's items may be of any type.
    public typealias T = Any

    private let children: [DataSource]
    /// The children that went on to be shown elsewhere, and give no sections here.
    private var absent: Set<ObjectIdentifier> = []
    /// The first section of each child, and last the number of sections.
    private var starts: [Int] = []

    /// Joins `dataSources` and keeps them alive. Set the result as a view's `dataSource`.
    public init(dataSources: [DataSource]) {
        var seen: Set<ObjectIdentifier> = []
        children = dataSources.filter { child in
            let isNew: Bool = seen.insert(ObjectIdentifier(child)).inserted
            if !isNew { child.reportOnce(.shownTwice) }
            return isNew
        }
        super.init()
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

    override func treeGap(before position: Position, depth: Int) -> TreeGap? {
        ask(position.section) { $0.treeGap(before: Position($1, position.item), depth: depth) }
            .map {
                TreeGap(
                    parent: $0.parent.map { Position(position.section, $0.item) }, index: $0.index)
            }
    }

    package override func activation(at indexPath: IndexPath) -> (() -> Void)? {
        let own: (() -> Void)? = super.activation(at: indexPath)
        let childs: (() -> Void)? = ask(indexPath.section) {
            $0.activation(at: IndexPath(item: indexPath.item, section: $1))
        }
        return { for activate in [childs, own] { activate?() } }
    }

    override func part(showing section: Int) -> DataSource {
        ask(section) { $0.part(showing: $1) } ?? self
    }

    override func move(to new: any DataSourceOwner) {
        super.move(to: new)
        absent = []
        for child in children { child.move(to: self) }
        countSections()
    }

    override func perform(_ command: TreeCommand, at position: Position) -> Position? {
        ask(position.section) { $0.perform(command, at: Position($1, position.item)) }
            .map { Position(position.section, $0.item) }
    }

    override var unselectableItems: [Position] {
        zip(children, starts).filter { isPresent($0.0) }.flatMap { child, start in
            child.unselectableItems.map { Position(start + $0.section, $0.item) }
        }
    }

    package var isInView: Bool { owner?.isInView == true }

    package func letGo(of part: DataSource) {
        let leave = Update(replaces: nil) { [self] _ in
            if part.owner !== self { absent.insert(ObjectIdentifier(part)) }
            return .reload
        }
        submit(leave, from: part)
    }

    package func selectedItems(of part: DataSource) -> [IndexPath] {
        let own: Range<Int> = sections(of: part)
        return (owner?.selectedItems(of: self) ?? []).filter { own.contains($0.section) }
            .map { IndexPath(item: $0.item, section: $0.section - own.lowerBound) }
    }

    package func select(_ items: [IndexPath], of part: DataSource) {
        let first: Int = sections(of: part).lowerBound
        owner?.select(items.map { IndexPath(item: $0.item, section: $0.section + first) }, of: self)
    }

    package func submit(_ update: Update, from source: DataSource) {
        forward(
            Update(replaces: update.replaces) { [self] tracked in
                let old: Range<Int> = sections(of: source)
                let change: ContentChange = update.perform {
                    tracked().filter { old.contains($0.section) }
                        .map { Position($0.section - old.lowerBound, $0.item) }
                }
                countSections()
                let growth: Int = sections(of: source).count - old.count
                return EmbeddedChange(child: change, oldSections: old, growth: growth).inParent
            })
    }

    private func isPresent(_ child: DataSource) -> Bool {
        !absent.contains(ObjectIdentifier(child))
    }

    private func sections(of child: DataSource) -> Range<Int> {
        children.firstIndex { $0 === child }.map { starts[$0]..<starts[$0 + 1] } ?? 0..<0
    }

    private func countSections() {
        starts = children.reduce(into: [0]) {
            $0.append($0[$0.count - 1] + (isPresent($1) ? $1.numberOfSections() : 0))
        }
    }

    @discardableResult
    fileprivate func ask<Answer>(_ section: Int, _ question: (DataSource, Int) -> Answer?)
        -> Answer?
    {
        let index: Int = starts.prefixLength { $0 <= section } - 1
        return children.element(at: index).flatMap { question($0, section - starts[index]) }
    }

    override func releaseClosures() {
        super.releaseClosures()
        for child in children where child.owner === self { child.releaseClosures() }
    }
}

extension ItemDataSource where Self: SectionedTableViewDataSource {
    /// The child's item at an index path of the whole, or nil if there is none.
    public func item(at indexPath: IndexPath) -> Any? {
        ask(indexPath.section) {
            ($0 as? any ItemDataSource)?.item(at: IndexPath(item: indexPath.item, section: $1))
        }
    }
}
