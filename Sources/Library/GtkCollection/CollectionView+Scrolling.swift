extension CollectionView {
    /// The items that are at least partly in view, in order.
    public var visibleIndexPaths: [IndexPath] {
        engine.shown.compactMap { $0.address?.position?.indexPath }
    }

    /// Scrolls to an item, also before the view is shown. A carousel slides to it as well.
    /// A path out of range does nothing.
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

    /// How far the view is scrolled, and what it shows.
    public var scrollStatus: ScrollStatus { engine.scrollStatus }

    /// Called soon after ``scrollStatus`` has changed, by scrolling, resizing or an update, and
    /// once when it is set. Several changes in a row may give one call.
    public var scrollHandler: ((ScrollStatus) -> Void)? {
        get { reports.scrollHandler }
        set { reports.scrollHandler = newValue }
    }

    /// The scroll position, to store and to restore. Setting nil goes to the start.
    public var anchor: ScrollAnchor? {
        get { engine.anchor }
        set { engine.setAnchor(newValue) }
    }

    /// Where an item lies, in view or not; nil if there is none, or the view has no size yet.
    /// Among rows that size themselves, it is an estimate until the item has come into view.
    ///
    /// - Complexity: O(log n).
    public func frame(of indexPath: IndexPath) -> ItemFrame? {
        engine.layoutStatus.frame(of: indexPath)
    }

    /// The item at a point, in pixels from the view's top left corner.
    public func indexPath(atX x: Int, y: Int) -> IndexPath? {
        engine.address(at: Point(x: x, y: y))?.position?.indexPath
    }

    /// How many items a full line of `section` holds: 1 in a list. Nil if there is no such section,
    /// or it is a flow, justified rows or a carousel.
    public func numberOfColumns(in section: Int) -> Int? {
        engine.layoutStatus.columnCount(in: section)
    }
}
