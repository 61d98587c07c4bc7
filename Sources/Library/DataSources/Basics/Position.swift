/// An index path as two plain integers, for the engine's inner loops.
@usableFromInline
package struct Position: Hashable, Comparable, Sendable {
    @usableFromInline package var section: Int
    @usableFromInline package var item: Int

    @inlinable
    package init(_ section: Int, _ item: Int) {
        self.section = section
        self.item = item
    }

    /// A path without two indices becomes a position that no content has.
    package init(_ indexPath: IndexPath) {
        self = indexPath.count == 2 ? Self(indexPath.section, indexPath.item) : Self(-1, -1)
    }

    @usableFromInline package var indexPath: IndexPath { IndexPath(item: item, section: section) }

    @usableFromInline
    package static func < (left: Self, right: Self) -> Bool {
        (left.section, left.item) < (right.section, right.item)
    }
}
