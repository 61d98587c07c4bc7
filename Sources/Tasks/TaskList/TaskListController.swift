import GtkCollection
import Platform
import TaskCore
import WindowKit

/// The Tasks window: it makes and owns the parts, and shows each change of the model.
@MainActor
package final class TaskListController: WindowController {
    let session: TaskSession
    let edits: EditRunner
    let list: TaskListView
    let page: ListPage
    let details: DetailsHost
    let options: ViewActions
    let sections: SectionActions
    let transfer: TaskTransfer
    let pickers: TaskPickers
    let adder: TaskAdder
    let menu: TaskMenu
    let history: HistoryActions
    private let input: ListInput
    private let closeGuard: CloseGuard
    private let busy: BusyState
    private let application: Application
    private var indexing: ScheduledWork?

    package static func prepare(_ launch: Launch) -> Maker {
        let session = TaskSession(path: TaskStore.path(in: launch.folders), options: ViewOptions())
        if launch.isDemo {
            session.useStore { store in
                if try store.isUnused { try store.edit { try SampleTasks.add(with: $0) } }
            } then: { _ in
            }
        }
        return { TaskListController(window: $0, session: session) }
    }

    package init(window: AppWindow, session: TaskSession) {
        self.session = session
        session.model.options = ViewActions.remembered(in: window.settings)
        application = window.application
        busy = BusyState(window: window)
        edits = EditRunner(session: session, window: window)
        list = TaskListView(model: session.model)
        options = ViewActions(model: session.model, window: window)
        history = HistoryActions(edits: edits, list: list, search: options.searchBar.entry)
        pickers = TaskPickers(model: session.model)
        transfer = TaskTransfer(window: window, edits: edits)
        adder = TaskAdder(edits: edits, list: list, options: options, transfer: transfer)
        page = ListPage(
            list: list, adder: adder,
            status: StatusPage(edits: edits, importAction: transfer.importAction),
            width: window.size.width)
        let tasks = TaskActions(edits: edits, list: list)
        details = DetailsHost(
            beside: page.widget, list: list, edits: edits, tasks: tasks, pickers: pickers,
            isNarrow: window.isNarrow)
        menu = TaskMenu(edits: edits, tasks: tasks, list: list, details: details, pickers: pickers)
        sections = SectionActions(
            edits: edits, list: list, page: page, options: options, transfer: transfer)
        input = ListInput(edits: edits, list: list, tasks: tasks, sections: sections)
        closeGuard = CloseGuard(
            edits: edits, list: list, page: page, details: details, window: window)

        fill(window)
        connect(window)
        connectList()
        addShortcuts(to: window)
        connectSession()
        refresh()
        focusNewTask()
    }

    package func reopen(_ launch: Launch) { focusNewTask() }

    package func windowWillClose() {
        closeGuard.storeTyping()
        session.onChange = nil
        // The window goes at once, and the program when the last edit is stored.
        session.close(then: application.hold())
    }

    func focusNewTask() {
        if !page.widget.isVisible { details.close() }
        page.focusNewTask()
    }

    func focusList() {
        if !page.widget.isVisible { details.close() }
        list.takeFocus()
    }

    func goBack() {
        if details.isOpen {
            details.close()
        } else if options.searchBar.isOpen {
            options.searchBar.isOpen = false
        } else {
            list.view.select([])
        }
    }

    private func fill(_ window: AppWindow) {
        for control in [sections.newButton, options.menuButton, busy.spinner] {
            window.headerBar.addToStart(control)
        }
        for control in [details.toggle, options.searchButton] { window.headerBar.addToEnd(control) }
        window.setContent(Box(.vertical, [options.searchBar, details.widget]))
    }

    private func connect(_ window: AppWindow) {
        window.closeGuard = { [weak closeGuard] in closeGuard?.ask($0) }
        window.onReturn { [weak session] in session?.lookNow() }
        window.onFileDrop { [weak transfer] in transfer?.importFiles($0) }
        window.narrowHandler = { [weak self] isNarrow in
            self?.options.setNarrow(isNarrow)
            self?.details.isNarrow = isNarrow
        }
        window.primaryMenu = { [weak self] in
            guard let self else { return Menu() }
            return Menu(
                history.items, [transfer.importAction, transfer.exportAction, history.restoreItem])
        }
    }

    private func connectList() {
        input.connectRows(menu: menu, details: details)
        input.connectHeaders(options: options)
        input.connectFooters(adder: adder)
        input.connectDrags()
        sections.namingHandler = { [weak self] in self?.focusNewTask() }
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

    private func connectSession() {
        session.onChange = { [weak self] in self?.refresh() }
        session.onBusy = { [weak busy] in busy?.show(isBusy: $0) }
        session.onNotice = { [weak edits] in edits?.say($0) }
        // So that “today” is right even where the system told of no change to its clock.
        busy.keys.keyHandler = { [weak session] in session?.readDate() }
        options.changeHandler = { [weak self] in self?.refresh() }
        edits.willRevert = { [weak self] in
            self?.list.endEditing()
            self?.details.pane?.flush()
        }
        edits.didRevert = { [weak list] in list?.reveal(anyOf: $0) }
    }

    private func refresh() {
        list.refresh()
        page.show(StatusPage.reason(in: session))
        details.refresh()
        guard indexing?.isPending != true else { return }
        indexing = MainLoop.every(milliseconds: 20) { [weak session] in
            session?.model.prepareSearch() == true
        }
    }
}
