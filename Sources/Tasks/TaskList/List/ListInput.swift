import FoundationEssentials
import GtkCollection
import Platform
import TaskCore

/// Connects the list's cells, clicks and drags to the actions.
@MainActor
final class ListInput {
    private let edits: EditRunner
    private let list: TaskListView
    private let tasks: TaskActions
    private let sections: SectionActions
    private var lastPress: Press?
    /// Whether the last press ticked a box, or repeated one that did.
    private var didTick: Bool = false

    private var model: TaskListModel { edits.model }

    init(edits: EditRunner, list: TaskListView, tasks: TaskActions, sections: SectionActions) {
        self.edits = edits
        self.list = list
        self.tasks = tasks
        self.sections = sections
    }

    func connectRows(menu: TaskMenu, details: DetailsHost) {
        list.source.cellSetup = { [weak self] cell in
            cell.content = { [weak self] in self?.model.content(of: $0) }
            cell.check.toggleHandler = { [weak self, weak cell] in
                if let cell { self?.tick(cell, isDone: $0) }
            }
        }
        list.view.interceptPresses { [weak self] in self?.repeatsTick($0) ?? false }
        list.source.collectionItemSelectionHandler = { [weak details] _ in details?.open() }
        list.view.doubleClickHandler = { [weak tasks] _ in tasks?.rename() }
        list.view.selectedRangesHandler = { [weak details] _ in details?.refresh() }
        list.view.contextMenuHandler = { [weak menu] _ in menu?.menu.contextItems ?? [] }
    }

    func connectHeaders(options: ViewActions) {
        list.source.setHeader(GroupHeaderCell.self) { header in
            header.id != .all
        } setup: { [weak sections, weak options] cell in
            cell.foldButton.clickHandler = { [weak options, weak cell] in
                if let group = cell?.header?.id { options?.toggleCollapsed(group) }
            }
            cell.renameHandler = { [weak sections] in sections?.rename($0) }
            cell.menuButton.clickHandler = { [weak sections, weak cell] in
                guard let cell, let id = cell.header?.id.sectionID else { return }
                sections?.menu(for: id).popUp(from: cell.menuButton)
            }
        }
    }

    func connectFooters(adder: TaskAdder) {
        list.source.setFooter(GroupFooterCell.self) { [weak self] header in
            header.id != .all && header.id.takesTasks && !header.isCollapsed
                && self?.model.options.isSearching == false
        } setup: { [weak list, weak adder] cell in
            guard let list else { return }
            cell.drafts = list.footerDrafts
            cell.makeBar = { [weak adder, weak cell] in
                adder?.makeBar(placeholder: tr("New task")) { [weak cell] in cell?.group ?? .all }
            }
        }
    }

    func connectDrags() {
        list.view.canMoveHandler = { [weak self] _, target in
            self?.group(at: target.section)?.takesTasks == true
        }
        list.view.moveHandler = { [weak self] moved, target in
            guard let self else { return }
            let plan = Rearrangement(
                dropping: moved.map(RowPosition.init), at: RowPosition(target), on: model)
            edits.perform(plan.apply)
        }
        list.view.sectionMoveHandler = { [weak self] in self?.moveSection(from: $0, before: $1) }
    }

    private func tick(_ cell: TaskCell, isDone: Bool) {
        guard let task = cell.indexPath.flatMap({ model.task(at: RowPosition($0)) }) else { return }
        didTick = true
        // The tick appears when the row is configured again, which is once it is stored.
        cell.check.isChecked = !isDone
        edits.setDone([task.id], isDone)
    }

    /// A double click on a box counts once: another row may have slid under the pointer.
    private func repeatsTick(_ press: Press) -> Bool {
        didTick = didTick && lastPress.map(press.repeats) == true
        lastPress = press
        return didTick
    }

    private func moveSection(from: Int, before: Int) {
        guard let id = group(at: from)?.sectionID else { return }
        // A search hides sections, so the index is found from the one that is to follow.
        let next: UUID? = group(at: before)?.sectionID
        let others: [UUID] = model.tree.sections.map(\.id).filter { $0 != id }
        if next != id { sections.move(id, to: others.firstIndex { $0 == next } ?? others.count) }
    }

    private func group(at index: Int) -> GroupID? { model.groups.dropFirst(index).first?.header.id }
}
