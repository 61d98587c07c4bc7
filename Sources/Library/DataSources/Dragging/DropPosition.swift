/// Where a drag would land. Index paths are the view's, counted with dragged items still in place.
public enum DropPosition: Equatable, Sendable {
    /// In the gap before an item. The path's item may equal its section's count.
    case before(IndexPath)
    /// On an item, as on a folder.
    case onto(IndexPath)
    /// In a gap of a tree: before child number `index` of the row `parent`, or of the roots if that
    /// is nil. `depth` is 0 among the roots.
    case inside(parent: IndexPath?, index: Int, depth: Int)
}

/// Dragged items over a view, or dropped on it.
public struct Drop<ID> {
    /// The items' ids, in the order of the view that they come from.
    public let ids: [ID]
    /// Where they would land.
    public let position: DropPosition
    /// Whether the drag began in the view that it is over.
    public let isFromSameView: Bool
}

extension Drop: Equatable where ID: Equatable {}
extension Drop: Sendable where ID: Sendable {}
