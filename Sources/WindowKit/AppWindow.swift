import GtkWidgets
import Platform

/// The frame that both windows share: a header bar with the primary menu, shortcuts, toasts and
/// remembered settings.
package final class AppWindow: Window {
    package let headerBar: HeaderBar = HeaderBar()
    package let toast: Toast = Toast()

    /// This window's settings, saved soon after each change and when it closes.
    package let settings: Settings

    /// The window's own groups of the primary menu, asked for each time that it opens.
    package var primaryMenu: (() -> Menu)?

    /// Called when `isNarrow` changes.
    package var narrowHandler: ((_ isNarrow: Bool) -> Void)?

    /// Whether the window is under 600 pixels wide, and should put things away to reach 360.
    package private(set) var isNarrow: Bool = false

    /// The button that opens the other window, which the primary menu offers too.
    package let otherWindowButton: Button

    /// Called as the window closes, before its settings are saved and its widgets destroyed.
    var closeHandler: (() -> Void)?

    private let body: Box = Box(.vertical)
    private var shortcutList: ShortcutList = ShortcutList()
    private lazy var shortcuts: Shortcuts = Shortcuts(for: self)

    package init(
        _ application: Application, kind: WindowKind, settings: Settings = Settings(path: nil),
        openWindow: @escaping (WindowKind) -> Void = { _ in }
    ) {
        Theme.loadStyles()
        self.settings = settings
        otherWindowButton = Button(iconName: kind.other.iconName, name: kind.other.openTitle) {
            openWindow(kind.other)
        }
        let overlay: Overlay = Overlay(body)
        overlay.add(toast.widget)
        super.init(application, title: kind.title, content: overlay)
        setTitleBar(headerBar)
        setDesktopID(kind.desktopID)
        setStyleClass(kind.rawValue)
        isNarrow = rememberSize(in: settings, default: kind.defaultSize) < Self.narrowWidth
        fitHeaderBar()
        addCommonActions(application, other: kind.other)
        onResize { [weak self] _, _ in self?.followWidth() }
        onDestroy { [weak self] in
            guard let self else { return }
            closeHandler?()
            (closeHandler, primaryMenu, narrowHandler) = (nil, nil, nil)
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

    /// Tells of a failure that the user must not miss.
    package func showError(_ heading: String, _ error: any Error) {
        let dialog: Dialog = Dialog(over: self, heading: heading, message: "\(error)")
        dialog.addButton(tr("Close"), role: .cancel)
        dialog.present()
    }

    private static let narrowWidth: Int = 600

    private func fitHeaderBar() {
        otherWindowButton.isVisible = !isNarrow
        headerBar.isCompact = isNarrow
    }

    private func followWidth() {
        guard isNarrow != (size.width < Self.narrowWidth) else { return }
        isNarrow.toggle()
        fitHeaderBar()
        narrowHandler?(isNarrow)
    }

    private func addCommonActions(_ application: Application, other: WindowKind) {
        let openOther: Action = Action(
            other.openTitle, shortcuts: [other.shortcut], handler: otherWindowButton.clickHandler)
        let showShortcuts: Action = Action(
            tr("Keyboard Shortcuts"), shortcuts: ["<Control>question"]
        ) {
            [unowned self] in shortcutList.present(over: self)
        }
        let about: Action = Action(tr("About Rowan")) { [unowned self] in
            Dialog(
                over: self, about: "Rowan", version: Product.version,
                summary: tr("Browse your pictures and plan your days"), logo: Theme.icon(size: 128)
            ).present()
        }
        let menuButton: MenuButton = MenuButton(
            iconName: "open-menu-symbolic", name: tr("Main Menu")
        ) {
            [unowned self] in
            Menu(groups: (primaryMenu?().groups ?? []) + [[openOther, showShortcuts, about]])
        }
        headerBar.addToEnd(menuButton)
        headerBar.addToEnd(otherWindowButton)
        add(
            [
                openOther, Action(tr("Main Menu"), shortcuts: ["F10"]) { menuButton.click() },
                showShortcuts,
                Action(tr("Close Window"), shortcuts: ["<Control>w"]) { [unowned self] in close() },
                Action(tr("Quit"), shortcuts: ["<Control>q"]) { application.quit() },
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
            settings.save()
        }
    }
}
