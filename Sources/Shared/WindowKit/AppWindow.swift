import GtkWidgets
import Platform

/// The frame that both windows share: a header bar with the primary menu, shortcuts, toasts and
/// remembered settings.
package final class AppWindow: Window {
    package let application: Application
    package let headerBar: HeaderBar = HeaderBar()
    package let toast: Toast = Toast()

    /// This window's settings, saved soon after each change and when it closes.
    package let settings: Settings

    /// The window's own groups of the primary menu, asked for each time that it opens.
    package var primaryMenu: (() -> Menu)?

    /// Called when `isNarrow` changes.
    package var narrowHandler: ((_ isNarrow: Bool) -> Void)?

    /// Whether the window is too narrow for everything, and should put things away to reach 360.
    package var isNarrow: Bool { breakpoint?.isNarrow == true }

    /// Asked before the user closes the window or quits. It calls `proceed`, at once or after a
    /// question, unless the window is to stay.
    package var closeGuard: ((_ proceed: @escaping () -> Void) -> Void)?

    /// Ends the program, once every window's guard agrees.
    var quitHandler: () -> Void

    /// The button that opens the other window, which the primary menu offers too. It has a word, as
    /// an icon would pass for a mode of this window.
    package let otherWindowButton: Button

    /// Called as the window closes, before its settings are saved and its widgets destroyed.
    var closeHandler: (() -> Void)?

    private let body: Box = Box(.vertical)
    private var errorsOnShow: Set<String> = []
    private var breakpoint: Breakpoint?
    private var shortcutList: ShortcutList = ShortcutList()
    private lazy var shortcuts: Shortcuts = Shortcuts(for: self)

    package init(
        _ application: Application, kind: WindowKind, settings: Settings = Settings(path: nil),
        openWindow: @escaping (WindowKind) -> Void = { _ in }
    ) {
        Theme.loadStyles()
        self.application = application
        self.settings = settings
        otherWindowButton = Button(kind.other.title) { openWindow(kind.other) }
        otherWindowButton.describe(as: kind.other.openTitle)
        let overlay: Overlay = Overlay(body)
        overlay.add(toast.widget)
        let content: Squeezable = Squeezable(overlay)
        quitHandler = application.closeWindows
        super.init(application, title: kind.title, content: content)
        setTitleBar(headerBar)
        setDesktopID(kind.desktopID)
        setStyleClass(kind.rawValue)
        breakpoint = Breakpoint(
            parts: [headerBar, content],
            width: rememberSize(in: settings, default: kind.defaultSize))
        fitHeaderBar()
        addCommonActions(other: kind.other)
        // A part that outgrows the window changes size though the window doesn't.
        for part in [self, headerBar, content] {
            part.onResize { [weak self] _, _ in self?.adaptToWidth() }
        }
        connectEvent("delete-event") { [weak self] _ in
            guard let closeGuard = self?.closeGuard else { return false }
            closeGuard { self?.destroy() }
            return true
        }
        onDestroy { [weak self] in
            guard let self else { return }
            closeHandler?()
            (closeHandler, closeGuard, primaryMenu, narrowHandler) = (nil, nil, nil, nil)
        }
        saveSettingsAsTheyChange()
    }

    /// Puts a widget under the header bar, in place of any other.
    package func setContent(_ content: Widget) {
        body.removeAll()
        content.expandsVertically = true
        body.append(content)
    }

    /// Gives actions their shortcuts, and lists them under a heading in Keyboard Shortcuts.
    package func add(_ actions: [Action], under heading: String) {
        for action in actions {
            shortcuts.add(action)
            if let first = action.shortcuts.first {
                listShortcut(first, action.title, under: heading)
            }
        }
    }

    /// Lists a key that a widget handles by itself.
    package func listShortcut(_ shortcut: String, _ title: String, under heading: String) {
        shortcutList.add(shortcut, title, under: heading)
    }

    package func listFirst(_ headings: [String]) { shortcutList.leading = headings }

    /// Tells of a failure that the user must not miss, unless that very one is on show.
    package func showError(_ heading: String, _ error: any Error) {
        let text: String = heading + "\(error)"
        guard errorsOnShow.insert(text).inserted else { return }
        let dialog: Dialog = Dialog(over: self, heading: heading, message: "\(error)")
        dialog.addButton(tr("Close"), role: .cancel)
        dialog.onDestroy { [weak self] in self?.errorsOnShow.remove(text) }
        dialog.present()
    }

    private func fitHeaderBar() {
        fitOtherWindowButton()
        headerBar.isCompact = isNarrow
    }

    /// Its word grows with the font, and must not be what forces the narrow layout.
    private func fitOtherWindowButton() {
        otherWindowButton.isVisible = !isNarrow && size.width >= 48 * headerBar.fontSize
    }

    private func adaptToWidth() {
        fitOtherWindowButton()
        guard breakpoint?.update(width: size.width) == true else { return }
        fitHeaderBar()
        narrowHandler?(isNarrow)
    }

    private func addCommonActions(other: WindowKind) {
        let openOther: Action = Action(
            other.openTitle, shortcuts: [other.shortcut], handler: otherWindowButton.clickHandler)
        let showShortcuts: Action = Action(
            tr("Keyboard Shortcuts"), shortcuts: ["<Control>question"]
        ) {
            [unowned self] in shortcutList.present(over: self)
        }
        let about: Action = Action(tr("About Rowan")) { [unowned self] in
            Dialog.about(over: self).present()
        }
        let menuButton: MenuButton = MenuButton(
            iconName: "open-menu-symbolic", name: tr("Main Menu")
        ) {
            [unowned self] in
            Menu(groups: (primaryMenu?().groups ?? []) + [[openOther, showShortcuts, about]])
        }
        for button in [menuButton, otherWindowButton] { button.focusesOnClick = false }
        headerBar.addToEnd(menuButton)
        headerBar.addToEnd(otherWindowButton)
        add(
            [
                openOther, Action(tr("Main Menu"), shortcuts: ["F10"]) { menuButton.click() },
                showShortcuts,
                Action(tr("Close Window"), shortcuts: ["<Control>w"]) { [unowned self] in close() },
                Action(tr("Quit"), shortcuts: ["<Control>q"]) { [unowned self] in quitHandler() },
            ], under: tr("General"))
    }

    private func saveSettingsAsTheyChange() {
        var pending: ScheduledWork?
        settings.changeHandler = { [weak settings] in
            guard pending?.isPending != true else { return }
            pending = MainLoop.after(milliseconds: 1000) { settings?.saveInBackground() }
        }
        onDestroy { [settings] in
            pending?.cancel()
            settings.saveInBackground()
        }
    }
}
