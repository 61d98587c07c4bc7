import FoundationEssentials
import GtkCollection
import TaskCore

extension TaskListView {
    var selectedPositions: [RowPosition] { view.selectedIndexPaths.map(pane.position) }

    var selectedTasks: [TaskRecord] { selectedPositions.compactMap(model.task) }

    var cursorTask: TaskRecord? { view.cursor.flatMap { model.task(at: pane.position($0)) } }

    /// Whether the focus is in the list, and not in one of its fields.
    var takesKeys: Bool { widget.containsFocus && widget.focused(Entry.self) == nil }

    /// Whether the focus is on the rows, and not on a header or footer.
    var rowsTakeKeys: Bool { takesKeys && focusedGroup == nil }

    /// The first selected row that is in view.
    var firstSelectedCell: TaskCell? {
        view.visibleIndexPaths.first(where: view.selectedRanges.contains).flatMap(view.cell)
            as? TaskCell
    }

    var showsSelection: Bool { firstSelectedCell != nil }

    /// Selects these rows alone. On a board, the focus follows them to their column.
    func select(_ positions: [RowPosition]) {
        guard let first = positions.first else { return view.select([]) }
        let target: TaskPane = revealPane(of: first.group)
        if target !== pane && takesKeys { target.view.focus() }
        target.view.select(
            positions.filter { target.groups.contains($0.group) }.map(target.indexPath))
    }

    /// Runs an edit that may take the selected rows away, and then selects what took their place,
    /// so that the keyboard can go on from there.
    func keepingSelection(_ edit: (_ finish: @escaping @MainActor () -> Void) -> Void) {
        guard let first = selectedPositions.first else { return edit {} }
        let group: GroupID = model.groups[first.group].header.id
        edit { [weak self, place = model.options.place] in
            guard let self, view.selectedRanges.isEmpty, model.options.place == place else {
                return
            }
            let nearby: [RowPosition] = [first.row, first.row - 1].compactMap { row in
                index(of: group).map { RowPosition(group: $0, row: row) }
            }
            let next: RowPosition? =
                nearby.first { model.task(at: $0) != nil } ?? view.cursor.map(pane.position)
            if let next { select([next]) }
        }
    }

    /// Focuses the list, with something selected for the keys to act on.
    func takeFocus() {
        guard widget.isOnScreen else { return }
        view.focus()
        guard view.selectedRanges.isEmpty else { return }
        guard let holder = ([pane] + panes).first(where: { !$0.view.visibleIndexPaths.isEmpty })
        else {
            // The rows of a place that has just opened may not be laid out yet.
            let group: Int? = model.groups.firstIndex { !$0.rows.isEmpty }
            return select(group.map { [RowPosition(group: $0, row: 0)] } ?? [])
        }
        let first: IndexPath = holder.view.visibleIndexPaths[0]
        select([holder.position(first)])
        // It may lie under a header, and the next key acts on it.
        holder.view.scrollTo(first)
    }

    /// Goes to the column beside this one, at about the same row.
    func focusColumn(step: Int) {
        let group: Int = pane.groups.lowerBound + step
        guard pane.isColumn, model.groups.indices.contains(group) else { return }
        let row: Int = min(view.cursor?.item ?? 0, model.groups[group].rows.count - 1)
        guard row >= 0 else {
            view.select([])
            let target: TaskPane = revealPane(of: group)
            (target.footer(of: group)?.button ?? target.view).focus()
            return
        }
        let position = RowPosition(group: group, row: row)
        select([position])
        reveal(position)
    }
}
