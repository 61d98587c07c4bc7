import GtkWidgets
import Platform
import WindowKit

/// Shows the details beside the list, or in its place in a narrow window.
/// The pane is made only when first opened, which keeps it out of the start-up time.
@MainActor
final class DetailsHost {
    let widget: Box
    let toggle: ToggleButton = ToggleButton(
        iconName: "sidebar-show-right-symbolic", name: tr("Details"))
    private(set) var pane: DetailsPane?

    var isNarrow: Bool { didSet { arrange() } }

    private let main: Widget
    private let list: TaskListView
    private let makePane: () -> DetailsPane

    init(
        beside main: Widget, list: TaskListView, window: AppWindow,
        makePane: @escaping () -> DetailsPane
    ) {
        (self.main, self.list, self.makePane, isNarrow) = (main, list, makePane, window.isNarrow)
        main.expandsHorizontally = true
        widget = Box(.horizontal, [main])
        toggle.toggleHandler = { [weak self] isOn in if isOn { self?.open() } else { self?.close() }
        }
        window.add(
            [Action(tr("Show or Hide Details"), shortcuts: ["F9"], handler: toggle.click)],
            under: tr("View"))
        arrange()
    }

    var isOpen: Bool { toggle.isOn }

    @discardableResult
    func open() -> DetailsPane {
        let shown: DetailsPane = pane ?? makePane()
        if pane == nil {
            pane = shown
            shown.closeButton.clickHandler = { [weak self] in self?.close() }
            widget.append(shown.widget)
        }
        toggle.isOn = true
        refresh()
        arrange()
        if isNarrow { shown.closeButton.focus() }
        return shown
    }

    func open<Field: Widget>(focusing field: KeyPath<DetailsPane, Field>) {
        let pane: DetailsPane = open()
        (pane.showsOneTask ? pane[keyPath: field] : pane.date.button).focus()
    }

    /// Opens the pane and presses one of its buttons, once that has a place for its bubble.
    func press(_ button: KeyPath<DetailsPane, Button>) {
        let pane: DetailsPane = open()
        widget.afterNextFrame { [weak pane] in
            if let button = pane?[keyPath: button], button.isOnScreen { button.click() }
        }
    }

    func close() {
        let hadFocus: Bool = pane?.widget.containsFocus == true
        pane?.flush()
        toggle.isOn = false
        arrange()
        if hadFocus { list.view.focus() }
    }

    /// Follows the selection and the store.
    func refresh() { if isOpen { pane?.show(list.selectedTasks) } }

    private func arrange() {
        toggle.isVisible = !isNarrow
        main.isVisible = !(isOpen && isNarrow)
        pane?.widget.isVisible = isOpen
        pane?.widget.expandsHorizontally = isNarrow
        pane?.widget.setStyleClass("beside", !isNarrow)
    }
}
