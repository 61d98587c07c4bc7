/// All that a surface draws.
@MainActor
package struct DisplayList {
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
    /// The line in the gap where a drag would land.
    package let dropMarker: Rect?
    /// What would take a drop in.
    package let dropOutline: Rect?
    package let slideButtons: [SlideButton]
}
