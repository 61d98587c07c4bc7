import FoundationEssentials

/// Where the user is in a list, noted before an edit that may send the selected tasks elsewhere.
package struct Bookmark: Sendable {
    private let task: UUID
    private let group: GroupID
    /// The nearest rows of the same group that the edit leaves alone.
    private let neighbours: [UUID?]
    /// The nearest such row below, or else above, in any group.
    private let next: UUID?

    /// Nil if nothing is selected.
    package init?(_ positions: [RowPosition], on model: TaskListModel) {
        guard let first = positions.min(), let task = model.task(at: first) else { return nil }
        let selection = SelectedRows(positions, on: model)
        let isLeftAlone: (TaskRecord) -> Bool = {
            model.options.nestsSubtasks ? !selection.carries($0) : !selection.has($0)
        }
        self.task = task.id
        group = model.groups[first.group].header.id
        neighbours = [-1, 1].map { step in
            Self.rows(from: first, step: step, on: model).lazy.prefix { $0.group == first.group }
                .compactMap(model.task).first { !selection.has($0) }?.id
        }
        let groups: Range<Int> =
            model.options.showsBoard ? first.group..<first.group + 1 : model.groups.indices
        next =
            [1, -1].lazy.compactMap { step in
                Self.rows(from: first, step: step, on: model).lazy.prefix {
                    groups.contains($0.group)
                }
                .compactMap(model.task).first(where: isLeftAlone)?.id
            }.first
    }

    /// The row to go on with, now that the model shows the edit. Nil if the tasks have stayed.
    package func cursor(on model: TaskListModel) -> RowPosition? {
        if let position = model.position(of: task), model.groups[position.group].header.id == group
        {
            let around: [RowPosition?] = neighbours.map { $0.flatMap(model.position) }
            let isBetween: Bool =
                around[0].map { $0 < position } != false && around[1].map { position < $0 } != false
            if isBetween { return nil }
        }
        return next.flatMap(model.position)
    }

    /// The rows after or before one, through all the groups.
    private static func rows(from start: RowPosition, step: Int, on model: TaskListModel)
        -> some Sequence<RowPosition>
    {
        sequence(first: start) { position in
            var (group, row): (Int, Int) = (position.group, position.row + step)
            while !model.groups[group].rows.indices.contains(row) {
                group += step
                guard model.groups.indices.contains(group) else { return nil }
                row = step > 0 ? 0 : model.groups[group].rows.count - 1
            }
            return RowPosition(group: group, row: row)
        }.dropFirst()
    }
}
