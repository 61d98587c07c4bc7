/// What a row of a tree shows beside its cell.
@MainActor
package struct TreeRow {
    static let indentation: Int = 16
    /// Deeper rows are indented no further, so that they keep some room.
    static let deepest: Int = 24

    /// 0 for a root.
    package let depth: Int
    /// Nil for a row with no children.
    package let isExpanded: Bool?

    /// In pixels.
    package static func indent(atDepth depth: Int) -> Int { min(depth, deepest) * indentation }
}

/// What a gap between rows means at one depth.
struct TreeGap {
    /// Nil among the roots.
    let parent: Position?
    /// How many of the parent's children come before it.
    let index: Int
}

/// What a key or an expander asks of a tree's row.
package enum TreeCommand {
    /// Expands it, or goes to its first child.
    case inwards
    /// Collapses it, or goes to its parent.
    case outwards
    case toggle
}
