import GtkCollection
import Platform
import TaskCore
import WindowKit

/// The Tasks window: it makes the parts, and shows each change of the model.
@MainActor
package final class TaskListController: WindowController {
    let session: TaskSession
    let list: TaskListView
    let page: ListPage
    let details: DetailsHost
    let options: ViewActions
    let sections: SectionActions
    let transfer: TaskTransfer
    private let editing: Editing
    private let closeGuard: CloseGuard
    private var indexing: ScheduledWork?
    private let spinner: Spinner = Spinner(name: tr("Working"))

    package static func prepare(_ launch: Launch) -> Maker {
        let line = StoreLine(path: TaskStore.path(in: launch.folders))
        return { window in
            let controller = TaskListController(window: window, line: line)
            if launch.isDemo && controller.session.model.tree.undo == nil {
                controller.editing.perform { try SampleTasks.add(with: $0) }
            }
            return controller
        }
    }

    init(window: AppWindow, line: StoreLine) {
        session = TaskSession(line, options: ViewActions.remembered(in: window.settings))
        editing = Editing(session: session, window: window)
        list = TaskListView(model: session.model)
        options = ViewActions(model: session.model, window: window)
        transfer = TaskTransfer(window: window, editing: editing)
        let history: HistoryActions = HistoryActions(editing: editing, window: window)
        let adding: Adding = Adding(
            editing: editing, list: list, options: options, transfer: transfer)
        let status: StatusPage = StatusPage(editing: editing) { [transfer] in
            transfer.importAction.perform()
        }
        page = ListPage(adding: adding, status: status, window: window)
        let tasks: TaskActions = TaskActions(editing: editing, list: list)
        details = DetailsHost(beside: page.widget, list: list, window: window) { [editing] in
            DetailsPane(editing: editing, actions: tasks)
        }
        let menu: TaskMenu = TaskMenu(tasks, list: list, details: details, window: window)
        sections = SectionActions(editing: editing, list: list, options: options, window: window) {
            [transfer] in
            transfer.export(section: $0)
        }
        closeGuard = CloseGuard(
            editing: editing, list: list, page: page, details: details, window: window)
        window.closeGuard = closeGuard.ask
        window.onReturn { [weak session] in session?.lookNow() }

        let input: ListInput = ListInput(
            editing: editing, list: list, tasks: tasks, sections: sections, options: options)
        input.connectRows(menu: menu, details: details)
        input.connectHeaders()
        input.connectFooters(adding: adding)
        input.connectDrags()
        window.primaryMenu = { [transfer] in
            Menu(
                history.items, [transfer.importAction, transfer.exportAction, history.restoreItem])
        }
        fill(window)
        follow()
    }

    package func reopen(_ launch: Launch) { focusNewTask() }

    package func windowWillClose() {
        closeGuard.storeTyping()
        session.close()
    }

    private func fill(_ window: AppWindow) {
        for control in [sections.newButton, options.menuButton, spinner] {
            window.headerBar.addToStart(control)
        }
        for control in [details.toggle, options.searchButton] { window.headerBar.addToEnd(control) }
        window.narrowHandler = { [options, details] isNarrow in
            options.setNarrow(isNarrow)
            details.isNarrow = isNarrow
        }
        window.setContent(Box(.vertical, [options.searchBar, details.widget]))
        window.add(
            [
                Action(tr("New Task"), shortcuts: ["<Control>n"]) { [weak self] in
                    self?.focusNewTask()
                },
                Action(tr("Go to the List"), shortcuts: ["<Control>l"]) { [weak self] in
                    self?.focusList()
                },
                Action(tr("Close Details or Search"), shortcuts: ["Escape"]) { [weak self] in
                    self?.goBack()
                },
            ], under: tr("Editing"))
        options.searchBar.entry.submitHandler = { [weak self] _ in self?.focusList() }
        for field in [options.searchBar, page.newTask] {
            field.onKeyPress { [weak self] key in
                guard key.name == "Down", key.modifiers.isEmpty else { return false }
                self?.focusList()
                return true
            }
        }
        options.searchBar.onToggle { [weak self] isOpen in
            if !isOpen && self?.options.searchBar.containsFocus == true { self?.list.view.focus() }
        }
    }

    private func follow() {
        session.onChange = { [weak self] in self?.refresh() }
        session.onBusy = { [weak self] in self?.showBusy($0) }
        session.onBackupFailure = { [weak self] in
            self?.editing.say(tr("Today’s backup could not be made. %s", "\($0)"))
        }
        options.changeHandler = { [weak self] in self?.refresh() }
        editing.willRevert = { [weak self] in self?.storeTyping() }
        editing.didRevert = { [weak self] in self?.list.reveal(anyOf: $0) }
        // A list that arrives with the window spares a frame, and a flash of emptiness.
        // A huge one is better loaded while the window opens.
        session.awaitTasks(milliseconds: 30)
        refresh()
        focusNewTask()
    }

    private func refresh() {
        list.refresh()
        page.show(StatusPage.reason(in: session))
        details.refresh()
        guard indexing?.isPending != true else { return }
        indexing = MainLoop.every(milliseconds: 20) { [weak self] in
            self?.session.model.prepareSearch() == true
        }
    }

    private func showBusy(_ isBusy: Bool) {
        spinner.isVisible = isBusy
        if spinner.isSpinning != isBusy { spinner.isSpinning = isBusy }
    }

    private func storeTyping() {
        list.endEditing()
        details.pane?.flush()
    }

    private func focusNewTask() {
        if !page.widget.isVisible { details.close() }
        page.focusNewTask()
    }

    private func focusList() {
        if !page.widget.isVisible { details.close() }
        list.takeFocus()
    }

    private func goBack() {
        if details.isOpen {
            details.close()
        } else if options.searchBar.isOpen {
            options.searchBar.isOpen = false
        } else {
            list.view.select([])
        }
    }
}
