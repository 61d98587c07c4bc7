/// What a row of a tree shows beside its cell.
@MainActor
package struct TreeRow {
    /// 0 for a root.
    package let depth: Int
    /// Nil for a row with no children.
    package let isExpanded: Bool?
}

/// What a key or an expander asks of a tree's row.
package enum TreeCommand {
    /// Expands it, or goes to its first child.
    case inwards
    /// Collapses it, or goes to its parent.
    case outwards
    case toggle
}
