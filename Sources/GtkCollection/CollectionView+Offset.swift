extension CollectionView {
    /// How far the view is scrolled, in pixels; 0 at the start.
    package var scrollOffset: Int { engine.offset }
}
