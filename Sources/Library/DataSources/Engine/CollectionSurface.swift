/// What the engine drives: GTK in `CollectionView`, a recorder in tests.
@MainActor
package protocol CollectionSurface: AnyObject {
    func canShow(_ type: any ReusableCell.Type) -> Bool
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
    func show(_ displayList: DisplayList)
    /// The cell that holds the keyboard focus, and whether text is being edited in it.
    var focus: (slot: Slot, isEditing: Bool)? { get }
    var allowsAnimation: Bool { get }
}
