import Glibc

/// A view that shows a data source, and keeps it alive.
@MainActor
public protocol DataSourceHost: AnyObject {
    /// The content shown.
    var dataSource: DataSource? { get set }
}

/// What every style of data source is to a view: sections of items, and a cell for each.
///
/// A data source is shown in one place at a time: a view, or a ``SectionedTableViewDataSource``,
/// which keeps it alive. It refers to that owner weakly, and drops its closures when the view closes.
///
/// Every method is asked only about what is in view, but for the counts, layouts, headers and
/// footers, which are asked for each section on each update.
/// A flow or justified section also asks for the cell of each item, to learn its size.
@MainActor
open class DataSource {
    /// Called once on a plain click or Enter; not when Ctrl, Shift or an arrow only selects.
    public var collectionItemSelectionHandler: CollectionItemSelectionHandlerType?

    /// Called with each mistake found in the content. By default it prints to standard error.
    public var errorHandler: (DataSourceError) -> Void = DataSource.printError

    package weak var owner: (any DataSourceOwner)?
    /// Lets a subclass in another module drop its closures too.
    package var onClose: (() -> Void)?
    /// Each finds the item at an index path now, and gives a closure that hands it to the program.
    var bindSelection: ((IndexPath) -> (() -> Void)?)?
    var bindActivation: ((IndexPath) -> (() -> Void)?)?
    private var isClosed: Bool = false
    private var reported: [DataSourceError.Cause] = []
    /// Whether the present content is known to hold no id twice.
    @usableFromInline var hasUniqueIDs: Bool = false

    /// Makes an empty data source that no view shows yet.
    public init() {}

    /// The number of sections.
    open func numberOfSections() -> Int { 0 }

    /// The number of items in `section`.
    open func numberOfItems(in section: Int) -> Int { 0 }

    /// The cell for an item; nil leaves its place blank.
    open func cell(at indexPath: IndexPath) -> CellRecipe? { nil }

    /// The cell before a section's items; nil for none.
    open func header(in section: Int) -> CellRecipe? { nil }

    /// The cell after a section's items; nil for none.
    open func footer(in section: Int) -> CellRecipe? { nil }

    /// The layout of `section`, given the view's own and its width. A section has its own
    /// arrangement, spacing and insets; the rest is always the view's.
    open func layout(in section: Int, default layout: CollectionLayout, width: Int)
        -> CollectionLayout
    { layout }

    /// Answers a plain click or Enter by calling ``collectionItemSelectionHandler``, and the
    /// closure given to `onSelect`.
    open func didSelectItem(at indexPath: IndexPath) {
        let withItem: (() -> Void)? = bindSelection?(indexPath)
        collectionItemSelectionHandler?(indexPath)
        withItem?()
    }

    /// Reads the counts again and configures every visible cell. Items keep their positions, but in
    /// a tree, which asks for children afresh and follows its rows by id.
    public final func reloadData() { update { [self] _ in readAgain() } }

    /// The work of ``reloadData()``.
    func readAgain() -> ContentChange { .reload }

    /// Runs `perform` now, or after the view has finished the update that it is in.
    @usableFromInline
    package final func update(
        replacesAll: Bool = false, _ perform: @escaping (() -> [Position]) -> ContentChange
    ) {
        forward(Update(replaces: replacesAll ? ObjectIdentifier(self) : nil, perform: perform))
    }

    /// Drops the program's closures when the view closes, since they often hold the data source.
    func releaseClosures() {
        collectionItemSelectionHandler = nil
        (bindSelection, bindActivation) = (nil, nil)
        errorHandler = Self.printError
        isClosed = true
        onClose?()
    }

    /// What a double click or Enter on the item that is there now does.
    package func activation(at indexPath: IndexPath) -> (() -> Void)? { bindActivation?(indexPath) }

    /// Leaves the present owner for one that is in view.
    func move(to new: any DataSourceOwner) {
        guard let old: any DataSourceOwner = exchange(&owner, with: new), old !== new, old.isInView
        else { return }
        old.letGo(of: self)
        errorHandler(DataSourceError(.shownTwice))
    }

    /// The data source that a section's content comes from: this one, unless it has parts.
    func part(showing section: Int) -> DataSource { self }

    /// The sizes that some items state. Subclasses that know a shorter way than the recipes take it.
    func sizes(of items: Range<Int>, in section: Int, width: Int) -> [ItemSize] {
        items.map { ItemSize(cell(at: IndexPath(item: $0, section: section))?.size(width)) }
    }

    /// Nil unless the item is a row of a tree.
    func treeRow(at position: Position) -> TreeRow? { nil }

    /// Nil unless the section is a tree.
    func treeGap(before position: Position, depth: Int) -> TreeGap? { nil }

    /// Answers a key or an expander on a tree's row. Returns where the cursor is to go, if anywhere.
    func perform(_ command: TreeCommand, at position: Position) -> Position? { nil }

    var unselectableItems: [Position] { [] }

    /// For a mistake that every frame, or every change of the width, would find again.
    final func reportOnce(_ cause: DataSourceError.Cause) {
        guard !reported.contains(where: cause.repeats) else { return }
        reported.append(cause)
        errorHandler(DataSourceError(cause))
    }

    final func reportIfClosed() {
        if isClosed { errorHandler(DataSourceError(.shownAfterClosing)) }
    }

    private nonisolated static func printError(_ error: DataSourceError) {
        let line: String = "DataSources: \(error)\n"
        _ = write(STDERR_FILENO, line, line.utf8.count)
    }

    final func forward(_ update: Update) {
        if let owner { owner.submit(update, from: self) } else { _ = update.perform { [] } }
    }
}

/// The type of ``DataSource/collectionItemSelectionHandler``.
public typealias CollectionItemSelectionHandlerType = (IndexPath) -> Void
