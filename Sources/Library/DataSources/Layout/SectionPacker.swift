/// Makes the rows of sections whose items differ in size. It asks for a section's sizes again only
/// as far as a change may have touched them.
@MainActor
struct SectionPacker {
    private let source: DataSource
    private let change: ContentChange
    /// By a section's new number: its old number and rows.
    private var earlier: [Int: (section: Int, rows: PackedRows)] = [:]

    /// `old` has the rows that there were before `change`, by section.
    init(source: DataSource, change: ContentChange, old: [Int: PackedRows]) {
        self.source = source
        self.change = change
        for (section, rows) in old {
            if let new: Int = change.section(section) { earlier[new] = (section, rows) }
        }
    }

    func rows(in section: Int, count: Int, packing: Packing, frame: SectionFrame) -> PackedRows {
        guard let (oldSection, old) = earlier[section], old.sizes.count == count,
            old.keepsSizes(as: packing, in: frame), let touched = change.touchedItems(oldSection)
        else {
            let sizes: [ItemSize] = source.sizes(
                of: 0..<count, in: section, width: frame.offeredWidth)
            return pack(sizes, in: section, packing: packing, frame: frame)
        }
        var sizes: [ItemSize] = old.sizes
        var isSame: Bool = old.packing == packing && old.frame == frame
        for item in touched where sizes.indices.contains(item) {
            let size: ItemSize = source.sizes(
                of: item..<item + 1, in: section, width: frame.offeredWidth)[0]
            guard size != sizes[item] else { continue }
            sizes[item] = size
            isSame = false
        }
        return isSame ? old : pack(sizes, in: section, packing: packing, frame: frame)
    }

    private func pack(_ sizes: [ItemSize], in section: Int, packing: Packing, frame: SectionFrame)
        -> PackedRows
    {
        if packing == .flow, let item: Int = sizes.firstIndex(where: { !$0.isStated }) {
            source.part(showing: section).reportOnce(
                .missingSize(at: IndexPath(item: item, section: section)))
        }
        return PackedRows(sizes, packing: packing, in: frame)
    }
}
