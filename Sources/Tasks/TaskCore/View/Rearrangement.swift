import FoundationEssentials
import Platform

/// What a drop or a key means for the selected rows. It depends on what the place shows, so it is
/// worked out from a model and then carried out in an edit.
package struct Rearrangement: Sendable {
    package enum Direction: Sendable {
        case up, down, indent, outdent
        /// To the next column of a board.
        case back, forward
    }

    private var moves: [(ids: [UUID], destination: Destination)] = []
    private var refilings: [(ids: [UUID], filing: Filing)] = []
    private var todayOrder: (ids: [UUID], moved: Set<UUID>)?

    /// Rows dropped so as to stand before the row now at `target`, or last in its group.
    package init(dropping positions: [RowPosition], at target: RowPosition, on model: TaskListModel)
    {
        let selection = SelectedRows(positions, on: model)
        let ids: [UUID] = selection.tasks.map(\.id)
        guard Self.canDrop(ids, in: target.group, on: model) else { return }
        let group: TaskGroup = model.groups[target.group]
        let row: Int = max(0, min(target.row, group.rows.count))
        let arrivals: [UUID] = selection.entries.filter { $0.position.group != target.group }
            .map(\.task.id)
        let filing: Filing = Filing().narrowed(to: group.header.id, today: model.options.today)
        if !arrivals.isEmpty && filing.section == nil { refilings = [(arrivals, filing)] }
        if case .list(let list) = group.header.id, !arrivals.isEmpty {
            moves = [(arrivals, .end(of: list))]
        }
        if model.options.shownPlace == .today {
            let moved = Set(ids)
            let order: [UUID] = group.rows.compactMap { model.task(of: $0)?.id }
            let (above, below) = (order[..<row], order[row...])
            todayOrder = (
                above.filter { !moved.contains($0) } + ids + below.filter { !moved.contains($0) },
                moved
            )
            return
        }
        func staying(_ rows: some Sequence<Int>) -> TaskRecord? {
            rows.lazy.compactMap { model.task(at: RowPosition(group: target.group, row: $0)) }
                .first { !selection.carries($0) }
        }
        let previous: TaskRecord? = staying((0..<row).reversed())
        let next: TaskRecord? = staying(row..<group.rows.count)
        let options: ViewOptions = model.options
        if options.groupsBySection || (options.nestsSubtasks && options.shownPlace?.listID != nil) {
            let home: UUID? = group.header.id.sectionID ?? previous?.section
            let destination: Destination? = next.map { .before($0.id) } ?? home.map(Destination.end)
            moves = destination.map { [(ids, $0)] } ?? []
        } else if let next, selection.tasks.allSatisfy(next.isSibling) {
            // These groups mix sections, and a drop there must not change a task's section or parent.
            moves = [(ids, .before(next.id))]
        } else if let previous, selection.tasks.allSatisfy(previous.isSibling) {
            moves = [(ids, .after(previous.id))]
        }
    }

    /// Rows moved one step by the keyboard. At a section's edge, they go into the next section.
    /// In Today they pass the next row, and in Upcoming they go to the next day.
    package init(moving positions: [RowPosition], _ direction: Direction, on model: TaskListModel) {
        guard let first = positions.min(), let last = positions.max(), !model.options.place.isPast
        else {
            self.init(stepping: SelectedRows([], on: model), direction)
            return
        }
        let step: Int = direction == .up || direction == .back ? -1 : 1
        let edge: RowPosition = step < 0 ? first : last
        let isLastOverdue: Bool =
            model.groups[edge.group].header.id == .due(.overdue)
            && edge.row == model.groups[edge.group].rows.count - 1
        let target: RowPosition
        switch (direction, model.options.shownPlace) {
        case (.up, .upcoming), (.down, .upcoming):
            self.init(
                shifting: SelectedRows(positions, on: model), by: step, today: model.options.today)
            return
        case (.back, _), (.forward, _): target = RowPosition(group: edge.group + step, row: .max)
        case (.down, .today) where isLastOverdue:
            target = RowPosition(group: edge.group + 1, row: 0)
        case (.up, .today) where first.group == last.group,
            (.down, .today) where first.group == last.group:
            target = RowPosition(group: edge.group, row: edge.row + (step < 0 ? -1 : 2))
        default:
            self.init(stepping: SelectedRows(positions, on: model), direction)
            return
        }
        self.init(dropping: positions, at: target, on: model)
    }

    /// Each goes a day on or back from its own, but stays in Upcoming.
    private init(shifting selection: SelectedRows, by days: Int, today: Day) {
        refilings = selection.tasks.map { task in
            let listed: Int32 = TaskTree.Node(task, key: 0).nextDay(after: Int32(today.number))
            var filing = Filing()
            filing.date = .listed(
                Day(number: max(Int(listed) + days, today.number + 1)), today: today)
            return ([task.id], filing)
        }
    }

    private init(stepping selection: SelectedRows, _ direction: Direction) {
        for run in selection.runs {
            let first: SelectedRows.Entry = run[0]
            let last: SelectedRows.Entry = run[run.count - 1]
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
                case .back, .forward: nil
                }
            if let destination { moves.append((run.map(\.task.id), destination)) }
        }
        // Later runs go first, so that runs which land after the same task keep their order.
        if direction == .outdent { moves.reverse() }
    }

    /// Overdue takes no tasks, but in Today its own can be put in order.
    package static func canDrop(_ ids: [UUID], in group: Int, on model: TaskListModel)
        -> Bool
    {
        guard model.groups.indices.contains(group) else { return false }
        return model.groups[group].header.takesTasks
            || (model.options.shownPlace == .today
                && ids.allSatisfy { model.group(of: $0) == .due(.overdue) })
    }

    package func apply(with editor: TaskEditor) throws {
        if refilings.count > 1 {
            editor.summarize(trn("Changed %d task", "Changed %d tasks", refilings.count))
        }
        for (ids, filing) in refilings { try editor.update(ids, filing.apply) }
        for (ids, destination) in moves { try editor.move(ids, to: destination) }
        if let (ids, moved) = todayOrder { try editor.orderToday(ids, moved: moved) }
    }
}
