/// A place where a drag could land, and how it is marked.
struct DropTarget {
    let position: DropPosition
    /// The line in a gap.
    var marker: Rect?
    /// The item, or the empty view, that would take the drop in.
    var outline: Rect?
}
