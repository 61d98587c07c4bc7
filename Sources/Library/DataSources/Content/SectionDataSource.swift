/// Shows sections that are values, each with its own types and layout.
public final class SectionDataSource: DataSource, ItemDataSource {
    /// How many items are looked at again in a section whose tiles were all alike.
    private static let sampleCount: Int = 32

    private var sections: [any BaseSection] = []
    /// By section, whether its items are tiles of several sizes. Finding out asks every item.
    private var isUneven: [Int: Bool] = [:]
    /// Kept from one append to the next, to find an id that comes again.
    private var knownIDs: Set<ErasedItem.ID>?

    /// Makes the empty data source of `collectionView`, which keeps it alive.
    public init(collectionView: (any DataSourceHost)?) {
        super.init()
        collectionView?.dataSource = self
    }

    /// Shows `sections` in place of the present ones, or after them, and touches only what changed.
    ///
    /// - Complexity: O(n log n) in the number of items. An append looks only at what is appended,
    ///   but the first after a replacement reads every id once.
    public func set(sections new: [any BaseSection], append: Bool = false) {
        update(replacesAll: !append) { [self] _ in
            if append { return self.append(new) }
            let old: [any BaseSection] = exchange(&sections, with: new)
            (isUneven, knownIDs) = ([:], nil)
            return change(fromErased: old.map(Self.items), to: new.map(Self.items))
        }
    }

    /// The item at `indexPath`, or nil if there is none.
    public func item(at indexPath: IndexPath) -> Any? {
        section(holding: indexPath)?.item(at: indexPath.item)
    }

    /// The number of sections.
    public override func numberOfSections() -> Int { sections.count }

    /// The number of items in `section`.
    public override func numberOfItems(in section: Int) -> Int {
        sections.element(at: section)?.numberOfItems ?? 0
    }

    /// The section's cell for the item.
    public override func cell(at indexPath: IndexPath) -> CellRecipe? {
        section(holding: indexPath)?.cell(at: indexPath)
    }

    /// The section's header.
    public override func header(in section: Int) -> CellRecipe? {
        sections.element(at: section)?.header(in: section)
    }

    /// The section's footer.
    public override func footer(in section: Int) -> CellRecipe? {
        sections.element(at: section)?.footer(in: section)
    }

    /// The section's own layout; else, if its cells state sizes that leave room beside them, a grid
    /// for one size and a flow for several.
    public override func layout(in section: Int, default layout: CollectionLayout, width: Int)
        -> CollectionLayout
    {
        if let own: CollectionLayout = sections.element(at: section)?.layout { return own }
        let free: Int = width - layout.insets.horizontal - layout.contentInsets.horizontal
        var layout: CollectionLayout = layout
        guard layout.axis == .vertical, free > 0,
            let first: CellSize = cell(at: IndexPath(item: 0, section: section))?.size(free)
        else { return layout }
        if hasUnevenTiles(in: section, width: free) {
            layout.kind = .packed(.flow)
        } else if first.width < free {
            layout.kind = .grid(first)
        }
        return layout
    }

    /// Tells the section, then the handler.
    public override func didSelectItem(at indexPath: IndexPath) {
        section(holding: indexPath)?.didSelectItem(at: indexPath.item)
        super.didSelectItem(at: indexPath)
    }

    package override func activation(at indexPath: IndexPath) -> (() -> Void)? {
        let own: (() -> Void)? = super.activation(at: indexPath)
        return section(holding: indexPath).map { section in
            {
                section.didActivateItem(at: indexPath.item)
                own?()
            }
        }
    }

    private func append(_ new: [any BaseSection]) -> ContentChange {
        var change: ContentChange = .updating([], reach: .shape)
        change.appendsAfter = sections.count
        let unread: Int = knownIDs == nil ? 0 : sections.count
        sections += new
        let ids: [ErasedItem.ID] = ErasedItem.sections(
            sections[unread...].map(Self.items), from: unread
        )
        .flatMap { $0.map(\.id) }
        var known: Set<ErasedItem.ID> = exchange(&knownIDs, with: nil) ?? []
        let expected: Int = known.count + ids.count
        known.formUnion(ids)
        knownIDs = known
        if known.count < expected {
            let all: [[ErasedItem]] = ErasedItem.sections(sections.map(Self.items))
            Duplicates.find(in: all, suspects: nil, id: \.id).forEach(errorHandler)
        }
        hasUniqueIDs = false
        return change
    }

    private func hasUnevenTiles(in section: Int, width: Int) -> Bool {
        func differ(_ items: Range<Int>) -> Bool {
            let sizes: [ItemSize] = sizes(of: items, in: section, width: width)
            return sizes.allSatisfy(\.isStated) && sizes.contains { $0 != sizes[0] }
                && sizes.contains { $0.width < width }
        }
        let all: Range<Int> = 0..<numberOfItems(in: section)
        if let known: Bool = isUneven[section], known || !differ(all.prefix(Self.sampleCount)) {
            return known
        }
        isUneven[section] = differ(all)
        return isUneven[section] == true
    }

    private func section(holding indexPath: IndexPath) -> (any BaseSection)? {
        let position: Position = Position(indexPath)
        let exists: Bool = (0..<numberOfItems(in: position.section)).contains(position.item)
        return exists ? sections[position.section] : nil
    }

    private static func items(of section: any BaseSection) -> [Any] {
        (0..<section.numberOfItems).map(section.item)
    }

    override func releaseClosures() {
        super.releaseClosures()
        (sections, knownIDs) = ([], nil)
    }
}
