import GtkCollection
import Platform
import TaskCore

/// The new-task field above the list, both in one centred column.
@MainActor
final class ListPage {
    private final class Target { var group: GroupID = .all }

    let widget: Box
    let newTask: QuickAddBar
    let status: StatusPage
    let notice = NoticeBar()

    private static let leastMargin: Int = 12
    private let list: TaskListView
    private let stack: Stack
    private let target = Target()

    init(list: TaskListView, adder: TaskAdder, status: StatusPage, width: Int) {
        self.list = list
        self.status = status
        newTask = adder.makeBar(placeholder: tr("Add a task")) { [target] in target.group }
        stack = Stack([list.widget, status.widget])
        stack.expandsVertically = true
        widget = Box(.vertical, [newTask, stack, notice])
        widget.expandsVertically = true
        widget.setStyleClass("task-page")
        // The field's natural width sets the column's, which so grows with the size of text.
        newTask.entry.set("max-width-chars", to: .number(84))
        newTask.horizontalAlignment = .center
        newTask.setMargin(
            top: 12, bottom: 4, start: ListPage.leastMargin, end: ListPage.leastMargin)
        centre(in: width)
        widget.onResize { [weak self] width, _ in self?.centre(in: width) }
    }

    /// Where the field's tasks go, unless they say otherwise.
    var newTaskGroup: GroupID {
        get { target.group }
        set { target.group = newValue }
    }

    func show(_ reason: StatusPage.Reason?) {
        if let reason { status.show(reason) } else { status.forget() }
        if case .trouble = reason {
            newTask.isVisible = !newTask.text.isEmpty
        } else {
            newTask.isVisible = !list.model.options.place.isPast
        }
        let stranded: [String] = list.footerDrafts.takeStranded(in: list.model.tree)
        if !stranded.isEmpty {
            newTask.text = ([newTask.text] + stranded).filter { !$0.isEmpty }.joined(
                separator: "; ")
        }
        notice.show(PlaceNotice(list.model))
        let hadFocus: Bool = stack.containsFocus
        let wanted: Widget = reason == nil ? list.widget : status.widget
        guard stack.shown !== wanted else { return }
        stack.shown = wanted
        if hadFocus { focusNewTask() }
    }

    /// The entry is hidden while the store can't be opened, and a hidden widget must get no keys.
    func focusNewTask() { if newTask.isVisible { newTask.entry.focusAtEnd() } }

    private func centre(in width: Int) {
        list.setSideMargin(max(ListPage.leastMargin, (width - newTask.entry.naturalWidth) / 2))
    }
}
