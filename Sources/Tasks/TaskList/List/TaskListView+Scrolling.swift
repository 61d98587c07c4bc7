import FoundationEssentials
import GtkCollection
import TaskCore

extension TaskListView {
    /// Where the list is scrolled to; nil at its start.
    var position: PlaceMemory.Position? {
        get {
            if model.options.showsBoard { return board?.position }
            guard view.scrollStatus.offset > 0, let anchor = view.anchor,
                let task = model.task(at: pane.position(anchor.indexPath))
            else { return nil }
            return PlaceMemory.Position(id: task.id, offset: anchor.offset)
        }
        set {
            if model.options.showsBoard {
                board?.position = newValue
                return
            }
            view.anchor = newValue.flatMap { wanted in
                model.position(of: wanted.id).map {
                    ScrollAnchor(indexPath: pane.indexPath($0), offset: wanted.offset)
                }
            }
        }
    }

    func reveal(_ position: RowPosition, at alignment: ScrollPosition = .nearest) {
        let pane: TaskPane = revealPane(of: position.group)
        pane.view.scrollTo(pane.indexPath(position), position: alignment)
    }

    /// Scrolls to a task; false if it has no row.
    @discardableResult
    func reveal(_ id: UUID) -> Bool {
        guard let position = model.position(of: id) else { return false }
        reveal(position)
        return true
    }

    /// Scrolls to the first of some tasks, unless one of them is in view.
    func reveal(anyOf ids: [UUID]) {
        let wanted = Set(ids)
        let seen: RowPosition? = panes.flatMap { $0.view.visibleIndexPaths.map($0.position) }
            .first { model.task(at: $0).map { wanted.contains($0.id) } == true }
        if let first = seen ?? model.firstPosition(among: ids) { reveal(first) }
    }

    func revealSelection() {
        if let first = view.selectedRanges.first { reveal(pane.position(first), at: .center) }
    }

    /// Scrolls to the header, footer or row that the keyboard is on.
    func revealFocus() {
        if let focusedGroup { return reveal(focusedGroup) }
        if let cursor = view.cursor { reveal(pane.position(cursor), at: .center) }
    }

    func reveal(_ group: GroupID) {
        guard let index = index(of: group) else { return }
        let pane: TaskPane = revealPane(of: index)
        pane.view.scrollToHeader(in: pane.section(index))
    }

    func revealFooter(of group: GroupID) {
        guard let index = index(of: group) else { return }
        let pane: TaskPane = revealPane(of: index)
        pane.view.scrollToFooter(in: pane.section(index))
    }

    /// Whether any of a group is in view.
    func shows(_ group: GroupID) -> Bool {
        guard let index = index(of: group) else { return false }
        let pane: TaskPane = pane(of: index)
        if pane.view.visibleIndexPaths.contains(where: { pane.position($0).group == index }) {
            return true
        }
        // A cell that has the focus is kept when it leaves the view.
        guard let bounds = pane.header(of: index)?.title.bounds(in: pane.view) else { return false }
        return bounds.y + bounds.height > 0 && bounds.y < pane.view.allocatedHeight
    }
}
