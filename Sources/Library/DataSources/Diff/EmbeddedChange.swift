/// A change to one child of a composed data source, as the parent sees it.
struct EmbeddedChange {
    /// In the child's own numbers.
    let child: ContentChange
    /// The parent's sections that were the child's.
    let oldSections: Range<Int>
    /// How many more sections the child has now.
    let growth: Int

    var inParent: ContentChange {
        ContentChange(
            reach: growth == 0 ? child.reach : .positions, section: newSection, item: newPosition,
            heir: heir,
            isMoved: isMoved, isItemChanged: isItemChanged, isSectionChanged: isSectionChanged,
            touchedItems: { oldSections.contains($0) ? child.touchedItems($0 - first) : [] },
            appendsAfter: child.appendsAfter.map { $0 + first })
    }

    private var first: Int { oldSections.lowerBound }

    private func newSection(of old: Int) -> Int? {
        guard oldSections.contains(old) else { return newSection(ofSibling: old) }
        return child.section(old - first).flatMap(sectionInParent)
    }

    private func newPosition(of old: Position) -> Position? {
        guard oldSections.contains(old.section) else {
            return Position(newSection(ofSibling: old.section), old.item)
        }
        return child.item(inChild(old)).flatMap(positionInParent)
    }

    private func heir(of old: Position) -> Position? {
        oldSections.contains(old.section) ? child.heir(inChild(old)).flatMap(positionInParent) : nil
    }

    private func positionInParent(_ position: Position) -> Position? {
        sectionInParent(position.section).map { Position($0, position.item) }
    }

    private func isMoved(_ old: Position) -> Bool {
        oldSections.contains(old.section) && child.isMoved(inChild(old))
    }

    private func isItemChanged(_ old: Position, _ new: Position) -> Bool {
        oldSections.contains(old.section) && child.isItemChanged(inChild(old), inChild(new))
    }

    private func isSectionChanged(_ old: Int, _ new: Int) -> Bool {
        oldSections.contains(old) && child.isSectionChanged(old - first, new - first)
    }

    private func newSection(ofSibling old: Int) -> Int { old < first ? old : old + growth }

    private func inChild(_ position: Position) -> Position {
        Position(position.section - first, position.item)
    }

    /// Nil for a section that the child no longer has, which must not be taken for a sibling's.
    private func sectionInParent(_ section: Int) -> Int? {
        section < oldSections.count + growth ? section + first : nil
    }
}
