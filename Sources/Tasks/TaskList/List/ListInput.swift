import FoundationEssentials
import GtkCollection
import Platform
import TaskCore

/// Connects the list's cells, drags and keys to the actions.
@MainActor
struct ListInput {
    let editing: Editing
    let list: TaskListView
    let tasks: TaskActions
    let sections: SectionActions
    let options: ViewActions

    func connectRows(menu: TaskMenu, details: DetailsHost) {
        let model: TaskListModel = editing.model
        list.source?.cellSetup = { cell in
            cell.content = model.content(of:)
            cell.check.toggleHandler = { [weak cell] isDone in
                guard let cell,
                    let task = cell.indexPath.flatMap({ model.task(at: RowPosition($0)) })
                else { return }
                // The tick appears when the row is configured again, which is once it is stored.
                cell.check.isChecked = !isDone
                editing.setDone([task.id], isDone)
            }
        }
        list.source?.collectionItemSelectionHandler = { _ in details.open() }
        list.view.doubleClickHandler = { _ in tasks.rename() }
        list.view.selectionChangeHandler = { _ in details.refresh() }
        // The window's own kind of menu also shows shortcuts and the present choices.
        list.view.contextMenuHandler = { _ in
            if let cell = list.view.cursor.flatMap(list.view.cell) as? TaskCell {
                menu.menu.popUp(from: cell.title)
            }
            return []
        }
        list.view.onKeyPress { key in
            guard key.name == "space", key.modifiers.isEmpty, list.focusedGroup == nil else {
                return false
            }
            tasks.toggleDone()
            return true
        }
    }

    func connectHeaders() {
        list.source?.setHeader(GroupHeaderCell.self) { header in
            header.id != .all
        } setup: { cell in
            cell.foldButton.clickHandler = { [weak cell] in
                if let group = cell?.header?.id { options.toggleCollapsed(group) }
            }
            cell.renameHandler = { sections.rename($0) }
            cell.menuButton.clickHandler = { [weak cell] in
                guard let cell, let id = cell.header?.id.sectionID else { return }
                sections.menu(for: id).popUp(from: cell.menuButton)
            }
        }
    }

    func connectFooters(adding: Adding) {
        list.source?.setFooter(GroupFooterCell.self) { header in
            header.id != .all && header.id.takesTasks && !header.isCollapsed
                && !editing.model.options.isSearching
        } setup: { cell in
            cell.drafts = list.footerDrafts
            cell.escapeHandler = { list.view.focus() }
            cell.makeBar = { [weak cell] in
                adding.makeBar(placeholder: tr("New task")) { [weak cell] in cell?.group ?? .all }
            }
        }
    }

    func connectDrags() {
        let model: TaskListModel = editing.model
        list.view.canMoveHandler = { _, target in
            model.groups.dropFirst(target.section).first?.header.id.takesTasks == true
        }
        list.view.moveHandler = { moved, target in
            editing.perform(
                Rearrangement(
                    dropping: moved.map(RowPosition.init), at: RowPosition(target), on: model
                ).apply)
        }
        list.view.sectionMoveHandler = { from, before in
            guard let id = model.groups.dropFirst(from).first?.header.id.sectionID else { return }
            // A search hides sections, so the place is found from the one that is to follow.
            let next: UUID? = model.groups.dropFirst(before).first?.header.id.sectionID
            let others: [UUID] = model.tree.sections.map(\.id).filter { $0 != id }
            if next != id {
                sections.move(id, to: others.firstIndex { $0 == next } ?? others.count)
            }
        }
    }
}
