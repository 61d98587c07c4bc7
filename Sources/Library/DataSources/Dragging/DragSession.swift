/// One drag, from its start to its drop. It belongs to no view, so any view can be offered it.
@MainActor
package struct DragSession {
    /// The ids of items of one type.
    struct Payload {
        let itemType: ObjectIdentifier
        let ids: Any
    }

    /// Nil for files, for a section, and for items that can't leave their view.
    let payload: Payload?
    /// Nil if it comes from another program.
    private(set) weak var origin: DragInput?
    /// Whether it has URIs to give.
    package let hasFiles: Bool

    /// A drag of files from another program.
    package static var files: DragSession { DragSession(payload: nil, origin: nil, hasFiles: true) }
}

/// One kind of drop that a view takes.
struct DropRule {
    enum Places {
        case betweenSections
        /// Only `.before`, also in a tree.
        case betweenItems
        case anywhere
    }

    let places: Places
    let accepts: (DropPosition) -> Bool
    /// Nil for files, whose names come only after the drop.
    let perform: ((DropPosition) -> Void)?
}

/// A drag that is over a view.
struct DragOver {
    let point: Point
    /// The first that accepts a place wins.
    let rules: [DropRule]
}
