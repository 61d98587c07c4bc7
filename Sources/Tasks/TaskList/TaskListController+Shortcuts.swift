import GtkWidgets
import Platform
import WindowKit

extension TaskListController {
    /// Every key of the window, in the order of Keyboard Shortcuts.
    func addShortcuts(to window: AppWindow) {
        let focus: [Action] = [
            Action(tr("New Task"), shortcuts: ["<Control>n"]) { [weak self] in self?.focusNewTask()
            },
            Action(tr("Go to the List"), shortcuts: ["<Control>l"]) { [weak self] in
                self?.focusList()
            },
            Action(tr("Close Details or Search"), shortcuts: ["Escape"]) { [weak self] in
                self?.goBack()
            },
        ]
        window.add(options.actions + [details.toggleAction], under: tr("View"))
        window.add([transfer.importAction, transfer.exportAction], under: tr("Import and Export"))
        window.add(
            history.actions + [adder.pasteAction] + focus, under: tr("Editing")
        )
        window.add([menu.spaceKey], under: tr("Selected Tasks"))
        window.listShortcut("<Control>a", tr("Select All"), under: tr("Selected Tasks"))
        window.add(menu.opening + menu.closing, under: tr("Selected Tasks"))
        window.add(menu.steps + [menu.toSection], under: tr("Moving Tasks"))
        window.add(menu.priorities + menu.dates, under: tr("Priority and Date"))
        window.add(sections.actions, under: tr("Sections"))
    }
}
