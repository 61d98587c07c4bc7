import CGtk

/// A scrolling list or grid that holds only the cells in view, whatever the number of items.
///
/// It keeps its data source alive. Closing its window frees both, with their cells and closures.
open class CollectionView: Widget, DataSourceHost {
    let surface: BoxSurface
    let engine: CollectionEngine
    let pointerEvents: PointerEvents
    let keyEvents: KeyEvents
    let contextMenu: ContextMenu

    /// Makes an empty view.
    public init(layout: CollectionLayout) {
        let scrolled: UnsafeMutablePointer<GtkWidget> = gtk_scrolled_window_new(nil, nil)
        surface = BoxSurface(scrolled: scrolled)
        engine = CollectionEngine(layout: layout, surface: surface)
        contextMenu = ContextMenu(canvas: surface.canvas, engine: engine)
        pointerEvents = PointerEvents(canvas: surface.canvas, engine: engine, menu: contextMenu)
        keyEvents = KeyEvents(canvas: surface.canvas, engine: engine, menu: contextMenu)
        super.init(wrapping: scrolled)
        (expandsHorizontally, expandsVertically) = (true, true)
        surface.start(engine: engine, view: self)
        onDestroy { [weak self] in self?.close() }
    }

    isolated deinit { engine.close() }

    /// The content shown. Setting another starts at the top, with nothing selected.
    public var dataSource: DataSource? {
        get { engine.source }
        set { if !isDestroyed { engine.setSource(newValue) } }
    }

    /// How cells are arranged. Changing it keeps the anchor item in place.
    public var layout: CollectionLayout {
        get { engine.layout }
        set { engine.setLayout(newValue) }
    }

    /// What fills the view while it has no item, header or footer.
    public var placeholder: Widget? {
        get { surface.placeholder }
        set { surface.placeholder = newValue }
    }

    /// Whether updates animate. They never do if the desktop has animations off.
    public var animatesUpdates: Bool {
        get { engine.animatesUpdates }
        set { engine.animatesUpdates = newValue }
    }

    /// The cell that shows an item, if it is in view or holds the focus.
    public func cell(at indexPath: IndexPath) -> CollectionViewCell? {
        engine.slot(at: .item(Position(indexPath)))?.viewCell
    }

    /// The header of `section`, if it is in view.
    public func header(in section: Int) -> CollectionViewCell? {
        engine.slot(at: .header(section))?.viewCell
    }

    /// The footer of `section`, if it is in view.
    public func footer(in section: Int) -> CollectionViewCell? {
        engine.slot(at: .footer(section))?.viewCell
    }

    /// The items that are at least partly in view, in order.
    public var visibleIndexPaths: [IndexPath] {
        engine.shown.compactMap { $0.address?.position?.indexPath }
    }

    /// Scrolls to an item, also before the view is shown. A path out of range does nothing.
    ///
    /// - Complexity: O(log n).
    public func scrollTo(_ indexPath: IndexPath, position: ScrollPosition = .nearest) {
        engine.scroll(to: .item(Position(indexPath)), at: position)
    }

    /// Scrolls to a section's header, if it has one.
    public func scrollToHeader(in section: Int, position: ScrollPosition = .nearest) {
        engine.scroll(to: .header(section), at: position)
    }

    /// Scrolls to a section's footer, if it has one.
    public func scrollToFooter(in section: Int, position: ScrollPosition = .nearest) {
        engine.scroll(to: .footer(section), at: position)
    }

    /// How far the content is scrolled, in pixels.
    package var scrollOffset: Int { engine.offset }

    /// The scroll position, to store and to restore. Setting nil goes to the start.
    public var anchor: ScrollAnchor? {
        get { engine.anchor }
        set { engine.setAnchor(newValue) }
    }

    private func close() {
        (cellReuseHandler, contextMenuHandler, doubleClickHandler, typeAheadText) = (
            nil, nil, nil, nil
        )
        (moveHandler, canMoveHandler, sectionMoveHandler, dragURIs) = (nil, nil, nil, nil)
        contextMenu.dismiss()
        surface.stop()
        placeholder = nil
        engine.close()
    }
}
