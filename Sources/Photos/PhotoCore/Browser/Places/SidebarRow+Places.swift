import Platform

extension SidebarRow.ID {
    /// Those of a year or a month.
    var dates: DateSpan? {
        switch self {
        case .year(let year): DateSpan(year: year)
        case .month(let time): DateSpan(year: time.yearNumber, month: time.monthNumber)
        case .timeline, .folder, .drive, .unmounted, .collection: nil
        }
    }

    /// The rows that must be expanded for this one to show, the outermost first.
    package var ancestors: [SidebarRow.ID] {
        switch self {
        case .year: [.timeline]
        case .month(let time): [.timeline, .year(time.yearNumber)]
        case .folder(let path, let root) where path != root && path.isInside(root):
            Self.folder(path.parent, root: root).ancestors + [.folder(path.parent, root: root)]
        case .collection(.tag(let tag)): tag.lineage.dropLast().map { .collection(.tag($0)) }
        case .timeline, .folder, .drive, .unmounted, .collection: []
        }
    }
}
