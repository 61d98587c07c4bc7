import FoundationEssentials
import GtkCollection
import TaskCore

/// The collection view that shows a model, spoken to in tasks and groups instead of index paths.
@MainActor
final class TaskListView {
    let view: CollectionView = CollectionView(layout: .list())
    let source: CollectionArrayDataSource<TaskRow, TaskCell>
    let footerDrafts: FooterDrafts = FooterDrafts()
    private let model: TaskListModel

    init(model: TaskListModel) {
        self.model = model
        source = CollectionArrayDataSource(collectionView: view, array: [TaskRow]())
        view.selectionMode = .multiple
        view.marksOddAndEven = false
        view.layout.stickyHeaders = true
        view.setStyleClass("task-list")
        view.expandsVertically = true
    }

    var selectedPositions: [RowPosition] { view.selectedIndexPaths.map(RowPosition.init) }

    var selectedTasks: [TaskRecord] { selectedPositions.compactMap(model.task) }

    var cursorTask: TaskRecord? { view.cursor.flatMap { model.task(at: RowPosition($0)) } }

    /// What is typed under the groups, in view or not.
    var footerTexts: [String] {
        model.groups.indices.compactMap { (view.footer(in: $0) as? GroupFooterCell)?.bar?.text }
            + model.groups.compactMap { footerDrafts.byGroup[$0.header.id]?.text }
    }

    /// Whether the focus is in the list, and not in one of its fields.
    var takesKeys: Bool { view.containsFocus && view.focused(Entry.self) == nil }

    /// Whether the focus is on the rows, and not on a header or footer.
    var rowsTakeKeys: Bool { takesKeys && focusedGroup == nil }

    /// The first selected row that is in view.
    var firstSelectedCell: TaskCell? {
        view.visibleIndexPaths.first(where: view.selectedRanges.contains).flatMap(view.cell)
            as? TaskCell
    }

    var showsSelection: Bool { firstSelectedCell != nil }

    /// The group whose header or footer has the focus.
    var focusedGroup: GroupID? {
        model.groups.indices.first {
            (view.header(in: $0) as? GroupHeaderCell)?.hasFocus == true
                || (view.footer(in: $0) as? GroupFooterCell)?.hasFocus == true
        }.map { model.groups[$0].header.id }
    }

    /// The group that the keyboard is in.
    var currentGroup: GroupID? {
        if let focusedGroup { return focusedGroup }
        guard let index = view.cursor?.section, model.groups.indices.contains(index) else {
            return nil
        }
        return model.groups[index].header.id
    }

    /// Brings the rows up to date with the model.
    func refresh() {
        source.apply(
            model.groups.map {
                CollectionSection(id: $0.header.id, header: $0.header, items: $0.rows)
            })
    }

    /// Keeps the rows in a centred column, however wide the view is.
    func setSideMargin(_ margin: Int) {
        // The room at the foot lets the last rows scroll clear of a toast.
        view.layout.contentInsets = Insets(leading: margin, bottom: 64, trailing: margin)
    }

    /// Runs an edit that may take the selected rows away, and then selects what took their place,
    /// so that the keyboard can go on from there.
    func keepingSelection(_ edit: (_ finish: @escaping @MainActor () -> Void) -> Void) {
        guard let first = selectedPositions.first else { return edit {} }
        edit { [weak self] in
            guard let self, view.selectedRanges.isEmpty else { return }
            let nearby: [RowPosition] = [
                first, RowPosition(group: first.group, row: first.row - 1),
            ]
            guard
                let next = nearby.first(where: { model.task(at: $0) != nil })?.indexPath
                    ?? view.cursor
            else { return }
            view.select([next])
        }
    }

    /// Focuses the list, with something selected for the keys to act on.
    func takeFocus() {
        guard view.isOnScreen else { return }
        view.focus()
        if view.selectedRanges.isEmpty, let first = view.visibleIndexPaths.first {
            view.select([first])
            // It may lie under a header, and the next key acts on it.
            view.scrollTo(first)
        }
    }

    /// Scrolls to a task; false if it has no row.
    @discardableResult
    func reveal(_ id: UUID) -> Bool {
        guard let indexPath = model.position(of: id)?.indexPath else { return false }
        view.scrollTo(indexPath)
        return true
    }

    /// Scrolls to the first of some tasks, unless one of them is in view.
    func reveal(anyOf ids: [UUID]) {
        let inView: [UUID] = view.visibleIndexPaths.compactMap {
            model.task(at: RowPosition($0))?.id
        }
        let seen: [UUID] = inView.filter(Set(ids).contains)
        if let first = model.firstPosition(among: seen.isEmpty ? ids : seen) {
            view.scrollTo(first.indexPath)
        }
    }

    func revealSelection() {
        if let first = view.selectedRanges.first { view.scrollTo(first, position: .center) }
    }

    /// Scrolls to the header, footer or row that the keyboard is on.
    func revealFocus() {
        if let focusedGroup { return reveal(focusedGroup) }
        if let cursor = view.cursor { view.scrollTo(cursor, position: .center) }
    }

    /// Whether any of a group is in view.
    func shows(_ group: GroupID) -> Bool {
        guard let section = index(of: group) else { return false }
        return view.visibleIndexPaths.contains { $0.section == section }
            || isInView(header(of: group)?.title)
    }

    /// Opens the field under a group, and puts the keyboard there.
    @discardableResult
    func beginTask(in group: GroupID) -> QuickAddBar? {
        reveal(group)
        revealFooter(of: group)
        let footer = index(of: group).flatMap(view.footer) as? GroupFooterCell
        footer?.button.click()
        return footer?.bar
    }

    func cell(for id: UUID) -> TaskCell? {
        model.position(of: id).flatMap { view.cell(at: $0.indexPath) } as? TaskCell
    }

    func header(of group: GroupID) -> GroupHeaderCell? {
        index(of: group).flatMap(view.header) as? GroupHeaderCell
    }

    func reveal(_ group: GroupID) {
        if let section = index(of: group) { view.scrollToHeader(in: section) }
    }

    func revealFooter(of group: GroupID) {
        if let section = index(of: group) { view.scrollToFooter(in: section) }
    }

    /// Puts the keyboard on a header, which is how it reaches an empty or collapsed group.
    func focusHeader(of group: GroupID) {
        reveal(group)
        view.select([])
        header(of: group)?.foldButton.focus()
    }

    func focusHeader(step: Int) {
        let target: Int = currentGroup.flatMap(index).map { $0 + step } ?? 0
        if model.groups.indices.contains(target) { focusHeader(of: model.groups[target].header.id) }
    }

    /// Stores any name or title that is being edited in place.
    func endEditing() {
        for indexPath in view.visibleIndexPaths {
            (view.cell(at: indexPath) as? TaskCell)?.title.endEditing()
        }
        for header in visibleHeaders { header.title.endEditing() }
    }

    /// A cell that has the focus is kept when it leaves the view.
    private func isInView(_ part: Widget?) -> Bool {
        guard let bounds = part?.bounds(in: view) else { return false }
        return bounds.y + bounds.height > 0 && bounds.y < view.allocatedHeight
    }

    private var visibleHeaders: [GroupHeaderCell] {
        model.groups.indices.compactMap { view.header(in: $0) as? GroupHeaderCell }
    }

    private func index(of group: GroupID) -> Int? {
        model.groups.firstIndex { $0.header.id == group }
    }
}

extension RowPosition {
    init(_ indexPath: IndexPath) { self.init(group: indexPath.section, row: indexPath.item) }

    var indexPath: IndexPath { IndexPath(item: row, section: group) }
}
