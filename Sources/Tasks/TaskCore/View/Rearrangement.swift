import FoundationEssentials

/// What a drop or a key means for the selected rows. It depends on what the list shows, so it is
/// worked out from a model and then carried out in an edit.
package struct Rearrangement: Sendable {
    package enum Direction: Sendable { case up, down, indent, outdent }

    private var moves: [(ids: [UUID], destination: Destination)] = []
    private var regrouping: (ids: [UUID], group: GroupID, today: Day)?

    /// Rows dropped so as to stand before the row now at `target`, or last in its group.
    package init(dropping positions: [RowPosition], at target: RowPosition, on model: TaskListModel)
    {
        guard model.groups.indices.contains(target.group) else { return }
        let selection: SelectedRows = SelectedRows(positions, on: model)
        let group: TaskGroup = model.groups[target.group]
        func staying(_ rows: some Sequence<Int>) -> TaskRecord? {
            rows.lazy.compactMap { model.task(at: RowPosition(group: target.group, row: $0)) }
                .first { !selection.carries($0) }
        }
        let row: Int = max(0, min(target.row, group.rows.count))
        let (previous, next): (TaskRecord?, TaskRecord?) = (
            staying((0..<row).reversed()), staying(row..<group.rows.count)
        )
        let ids: [UUID] = selection.tasks.map(\.id)
        if model.options.nestsSubtasks {
            let home: UUID? = group.header.id.sectionID ?? previous?.section
            guard
                let destination = next.map({ Destination.before($0.id) })
                    ?? home.map(Destination.end)
            else {
                return
            }
            moves = [(ids, destination)]
            return
        }
        if group.header.id.takesTasks { regrouping = (ids, group.header.id, model.options.today) }
        // These groups mix sections, and a drop there must not change a task's section or parent.
        if let next, selection.tasks.allSatisfy(next.isSibling) {
            moves = [(ids, .before(next.id))]
        } else if let previous, selection.tasks.allSatisfy(previous.isSibling) {
            moves = [(ids, .after(previous.id))]
        }
    }

    /// Rows moved one step by the keyboard. At a section's edge, they go into the next section.
    package init(moving positions: [RowPosition], _ direction: Direction, on model: TaskListModel) {
        let selection: SelectedRows = SelectedRows(positions, on: model)
        for run in selection.runs {
            let (first, last): (SelectedRows.Entry, SelectedRows.Entry) = (
                run[0], run[run.count - 1]
            )
            let destination: Destination? =
                switch direction {
                case .up:
                    selection.sibling(of: first, step: -1).map { .before($0.id) }
                        ?? selection.neighbouringSection(of: first, step: -1)
                case .down:
                    selection.sibling(of: last, step: 1).map { .after($0.id) }
                        ?? selection.neighbouringSection(of: last, step: 1)
                case .indent: selection.sibling(of: first, step: -1).map { .inside($0.id) }
                case .outdent: first.task.parent.map(Destination.after)
                }
            if let destination { moves.append((run.map(\.task.id), destination)) }
        }
        // Later runs go first, so that runs which land after the same task keep their order.
        if direction == .outdent { moves.reverse() }
    }

    package func apply(with editor: TaskEditor) throws {
        if let (ids, group, today) = regrouping {
            try editor.update(ids) { group.adopt(&$0, today: today) }
        }
        for (ids, destination) in moves { try editor.move(ids, to: destination) }
    }
}
