import GtkCollection
import TaskCore

/// One collection view of tasks: all of a place, or one column of a board.
@MainActor
final class TaskPane {
    let view = CollectionView(layout: .list())
    let source: CollectionArrayDataSource<TaskRow, TaskCell>
    let isColumn: Bool
    /// The indexes of the model's groups that it shows.
    private(set) var groups: Range<Int> = 0..<0

    init(isColumn: Bool) {
        self.isColumn = isColumn
        source = CollectionArrayDataSource(collectionView: view, array: [TaskRow]())
        view.selectionMode = .multiple
        view.marksOddAndEven = false
        view.layout.stickyHeaders = true
        view.setStyleClass("task-list")
        if isColumn { view.layout.contentInsets = Insets(leading: 6, bottom: 64, trailing: 6) }
    }

    func show(_ range: Range<Int>, of all: [TaskGroup]) {
        groups = range
        source.apply(
            all[range].map {
                CollectionSection(id: $0.header.id, header: $0.header, items: $0.rows)
            })
    }

    /// Shows other tasks altogether: from the top, with nothing selected, and with no animation.
    func replace(with range: Range<Int>, of all: [TaskGroup]) {
        let animates: Bool = exchange(&view.animatesUpdates, with: false)
        show(0..<0, of: all)
        view.anchor = nil
        show(range, of: all)
        view.animatesUpdates = animates
    }

    func position(_ indexPath: IndexPath) -> RowPosition {
        RowPosition(group: groups.lowerBound + indexPath.section, row: indexPath.item)
    }

    func indexPath(_ position: RowPosition) -> IndexPath {
        IndexPath(item: position.row, section: section(position.group))
    }

    func section(_ group: Int) -> Int { group - groups.lowerBound }

    func header(of group: Int) -> GroupHeaderCell? {
        view.header(in: section(group)) as? GroupHeaderCell
    }

    func footer(of group: Int) -> GroupFooterCell? {
        view.footer(in: section(group)) as? GroupFooterCell
    }
}
