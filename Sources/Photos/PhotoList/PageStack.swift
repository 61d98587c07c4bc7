import GtkWidgets
import PhotoCore
import WindowKit

/// Shows the grid with its sidebar, the viewer or the comparison, whichever the browser is in.
@MainActor
final class PageStack {
    let widget: Stack
    let compare: ComparePage
    private let browser: PhotoBrowser
    private let page: GridPage
    private let frame: SidebarFrame
    private let viewer: Viewer
    private unowned let window: AppWindow

    init(
        browser: PhotoBrowser, page: GridPage, frame: SidebarFrame, viewer: Viewer,
        marks: MarkActions, window: AppWindow
    ) {
        self.browser = browser
        self.page = page
        self.frame = frame
        self.viewer = viewer
        self.window = window
        compare = ComparePage(browser: browser, window: window, marks: marks)
        widget = Stack([frame.host.widget])
        widget.expandsVertically = true
        viewer.otherCanvas = { [weak compare] in compare?.activeCanvas }
    }

    var picturesHaveFocus: Bool {
        browser.viewer == nil ? page.grid.view.containsFocus : wanted.containsFocus
    }

    func render(_ changes: PhotoBrowser.Changes, scroll: ScrollRequest?) {
        if widget.shown !== wanted { changePage() }
        frame.render(changes)
        page.render(changes, scroll: scroll)
        guard browser.viewer != nil, !changes.isDisjoint(with: [.viewer, .details]) else { return }
        if browser.comparison == nil { viewer.render() } else { compare.render() }
    }

    private var wanted: Widget {
        browser.comparison != nil
            ? compare.widget : browser.viewer != nil ? viewer.widget : frame.host.widget
    }

    private func changePage() {
        for action in page.controls.actions { action.isEnabled = browser.viewer == nil }
        widget.shown = wanted
        compare.close()
        guard wanted !== viewer.widget else { return viewer.open() }
        viewer.close()
        for action in viewer.actions.shared { action.isEnabled = browser.comparison != nil }
        guard browser.viewer == nil else { return }
        window.isFullScreen = false
        page.focus()
    }
}
