import GtkWidgets
import Platform

/// Shows the sidebar beside the tasks. Where there is no room it folds away, and its button then
/// shows it in their place until one is chosen.
@MainActor
final class SidebarHost {
    private static let key: String = "sidebar"
    /// The narrowest window that has room, in the size of its font.
    private static let leastEms: (alone: Int, withDetails: Int) = (48, 64)

    let widget: Box
    let toggle = ToggleButton(iconName: "sidebar-show-symbolic", name: tr("Places"))
    let sidebar: SidebarView
    /// Called when the tasks are back in place of the sidebar, or it has gone with the focus.
    var returnHandler: (() -> Void)?

    private let content: Widget
    private let settings: Settings
    private var hasRoom: Bool = true
    private(set) var isCovering: Bool = false

    init(_ sidebar: SidebarView, beside content: Widget, settings: Settings) {
        self.sidebar = sidebar
        self.content = content
        self.settings = settings
        content.expandsHorizontally = true
        widget = Box(.horizontal, [sidebar.widget, content])
        toggle.focusesOnClick = false
        toggle.toggleHandler = { [weak self] in self?.setShown($0) }
        arrange()
    }

    var isShown: Bool { isCovering || (hasRoom && settings[bool: Self.key] ?? true) }

    func fit(width: Int, isNarrow: Bool, hasDetails: Bool) {
        let ems: Int = hasDetails ? Self.leastEms.withDetails : Self.leastEms.alone
        let fits: Bool = !isNarrow && width >= ems * toggle.fontSize
        guard exchange(&hasRoom, with: fits) != fits else { return }
        isCovering = false
        arrange()
    }

    func setShown(_ isShown: Bool) {
        if hasRoom {
            settings[bool: Self.key] = isShown ? nil : false
        } else {
            isCovering = isShown
        }
        arrange()
        if isCovering { sidebar.view.focus() }
    }

    func focus() {
        if !isShown { setShown(true) }
        sidebar.view.focus()
    }

    /// Brings the tasks back, if the sidebar is in their place.
    func uncover() { if isCovering { setShown(false) } }

    private func arrange() {
        let losesFocus: Bool = !isShown && sidebar.widget.containsFocus
        toggle.isOn = isShown
        content.isVisible = !isCovering
        sidebar.widget.isVisible = isShown
        sidebar.widget.expandsHorizontally = isCovering
        sidebar.widget.setStyleClass("beside", !isCovering)
        sidebar.refresh()
        if losesFocus { returnHandler?() }
    }
}
