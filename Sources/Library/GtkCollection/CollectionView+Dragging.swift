extension CollectionView {
    /// Lets the user drag items within the view, and is called when they are dropped.
    ///
    /// `destination` is what they go before, counted with them still in place; its item may equal
    /// the section's count. The view changes nothing: edit the model and apply it.
    public var moveHandler: ((_ items: [IndexPath], _ destination: IndexPath) -> Void)? {
        get { pointerEvents.input.moveItems }
        set { pointerEvents.input.moveItems = newValue }
    }

    /// Says whether dragged items may be dropped at `destination`. With nil, anywhere.
    public var canMoveHandler: ((_ items: [IndexPath], _ destination: IndexPath) -> Bool)? {
        get { pointerEvents.input.canMoveItems }
        set { pointerEvents.input.canMoveItems = newValue }
    }

    /// Lets the user drag sections by their headers, and is called with the section dropped and
    /// the one that it goes before, counted with it still in place.
    public var sectionMoveHandler: ((_ section: Int, _ destination: Int) -> Void)? {
        get { pointerEvents.input.moveSection }
        set { pointerEvents.input.moveSection = newValue }
    }

    /// Lets the user drag items to other programs, as copies, and gives their URIs.
    public var dragURIs: (([IndexPath]) -> [String])? {
        get { pointerEvents.dragging.uris }
        set { pointerEvents.dragging.uris = newValue }
    }
}
