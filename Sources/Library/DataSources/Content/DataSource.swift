import Glibc

/// A view that shows a data source, and keeps it alive.
@MainActor
public protocol DataSourceHost: AnyObject {
    /// The content shown.
    var dataSource: DataSource? { get set }
}

/// A change of content that has yet to be made.
@MainActor
package struct Update {
    /// Set if the update replaces all of this source's content, so that older ones can be dropped.
    let replaces: ObjectIdentifier?
    /// Makes the change. Its argument lists the items that the view will ask about.
    let perform: (_ tracked: () -> [Position]) -> ContentChange
}

/// What a data source reports to: the engine, or the data source that it is a part of.
@MainActor
package protocol DataSourceOwner: AnyObject {
    func submit(_ update: Update, from source: DataSource)
}

/// What every style of data source is to a view: sections of items, and a cell for each.
///
/// A data source belongs to one view, or to one ``SectionedTableViewDataSource``, which keeps it
/// alive. It refers to that owner weakly, and drops its closures when the view closes.
/// Every method is asked only about what is in view, but
/// for the counts, layouts, headers and footers, which are asked for each section on each update.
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
    private var isClosed: Bool = false
    private var hasReportedMissingSize: Bool = false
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

    /// Answers a plain click or Enter by calling ``collectionItemSelectionHandler``.
    open func didSelectItem(at indexPath: IndexPath) { collectionItemSelectionHandler?(indexPath) }

    /// Reads the counts again and configures every visible cell. Items keep their positions.
    public final func reloadData() { update { _ in .reload } }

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
        errorHandler = Self.printError
        isClosed = true
        onClose?()
    }

    /// The sizes that some items state. Subclasses that know a shorter way than the recipes take it.
    func sizes(of items: Range<Int>, in section: Int, width: Int) -> [ItemSize] {
        items.map { ItemSize(cell(at: IndexPath(item: $0, section: section))?.size(width)) }
    }

    /// Nil unless the item is a row of a tree.
    func treeRow(at position: Position) -> TreeRow? { nil }

    /// Answers a key or an expander on a tree's row. Returns where the cursor is to go, if anywhere.
    func perform(_ command: TreeCommand, at position: Position) -> Position? { nil }

    var unselectableItems: [Position] { [] }

    /// Once is enough: every change of the width would find it again.
    final func reportMissingSize(at indexPath: IndexPath) {
        guard !exchange(&hasReportedMissingSize, with: true) else { return }
        errorHandler(DataSourceError(.missingSize(at: indexPath)))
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
