extension CollectionView {
    /// Called when a cell has stopped showing its item, before it is given another.
    public var cellReuseHandler: ((CollectionViewCell) -> Void)? {
        get { surface.reuseHandler }
        set { surface.reuseHandler = newValue }
    }

    /// Called with items that have come within a screen of the view, in the direction of
    /// scrolling, the nearest first.
    public var prefetchHandler: (([IndexPath]) -> Void)? {
        get { engine.prefetcher.start }
        set { engine.prefetcher.start = newValue }
    }

    /// The items that are within a screen of the view in that direction now, the nearest first.
    public var upcomingIndexPaths: [IndexPath] { engine.upcomingIndexPaths }

    /// Called with prefetched items that are no longer ahead and did not come into view. Items
    /// that an update removed are not named.
    public var cancelPrefetchHandler: (([IndexPath]) -> Void)? {
        get { engine.prefetcher.cancel }
        set { engine.prefetcher.cancel = newValue }
    }
}
