/// All that a surface draws.
@MainActor
package struct Scene {
    package struct Entry {
        package let slot: Slot
        /// Where the cell is at this moment of an animation; nil if it is out of view.
        package let frame: Rect?
        package let opacity: Double
    }

    /// The cells in the content's order, then those out of view or fading out.
    package let entries: [Entry]
    package let viewport: Viewport
    package let offset: Int
    package let contentExtent: Int
    package let itemCount: Int
    /// Whether there is nothing to show, not even a header.
    package let isEmpty: Bool
    package let isAnimating: Bool
    package let rubberBand: Rect?
    package let dropMarker: Rect?
}

/// What the engine drives: GTK in `CollectionView`, a recorder in tests.
@MainActor
package protocol CollectionSurface: AnyObject {
    /// A cell was made, and is about to be configured for the first time.
    func adopt(_ slot: Slot)
    /// The extent that a cell's content needs along the scrolling.
    func measure(_ slot: Slot, breadth: Int, isVertical: Bool) -> Int
    /// A cell is about to stop showing its item.
    func willRelease(_ slot: Slot)
    /// A cell is spare, with nothing of its item left in it.
    func didRecycle(_ slot: Slot)
    /// A spare cell will never be used again.
    func discard(_ slot: Slot)
    func show(_ scene: Scene)
    /// The cell that holds the keyboard focus, and whether text is being edited in it.
    var focus: (slot: Slot, isEditing: Bool)? { get }
    var allowsAnimation: Bool { get }
}
