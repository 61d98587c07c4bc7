import GtkWidgets
import PhotoCore
import Platform
import WindowKit

/// The header bar: its title, and which of its controls belong to the page on show.
@MainActor
final class PhotoHeader {
    let stop: Action = Action(tr("Stop Reading This Folder"), shortcuts: ["<Control>period"])
    /// Esc does the same, unless a search is open.
    let deselect = Action(tr("Select None"), shortcuts: ["Escape"])
    let history: HistoryControls
    private unowned let window: AppWindow
    private let stopButton: Button
    private let details: Button
    /// It takes the slider's place while pictures are ticked.
    let deselectButton: Button
    private let slider: Scale
    private let gridControls: [Widget]
    /// Those of the grid that are of no use without a place.
    private let placeControls: [Widget]
    private let viewerControls: [Widget]
    /// Put away in a narrow window; the menus do their jobs there.
    private let extras: [Widget]

    init(
        browser: PhotoBrowser, window: AppWindow, sidebar: ToggleButton, folders: MenuButton,
        controls: GridControls, viewer: ViewerActions,
        trash: Action
    ) {
        self.window = window
        slider = controls.slider
        history = HistoryControls(browser: browser, window: window)
        stopButton = Button(iconName: "media-playback-stop-symbolic", action: stop)
        stopButton.setStyleClass("flat")
        deselect.handler = { [weak browser] in browser?.clearSelection() }
        deselectButton = Button(deselect.title) { [weak browser] in browser?.clearSelection() }
        deselectButton.focusesOnClick = false
        let back: Button = Button(iconName: "go-previous-symbolic", action: viewer.back)
        details = Button(iconName: "help-about-symbolic", action: viewer.details)
        let delete: Button = Button(iconName: "user-trash-symbolic", action: trash)
        delete.ignoreDoubleClicks()
        placeControls = [controls.searchButton, controls.slider, controls.menuButton]
        gridControls = [sidebar, history.widget, folders] + placeControls
        viewerControls = [back, details, delete]
        extras = [history.widget, folders, controls.slider, delete, stopButton, deselectButton]
        for control in [sidebar, history.widget, folders, controls.searchButton, back, stopButton] {
            window.headerBar.addToStart(control)
        }
        for control in [controls.menuButton, controls.slider, deselectButton, details, delete] {
            window.headerBar.addToEnd(control)
        }
        for control in gridControls + viewerControls + [stopButton] {
            control.focusesOnClick = false
        }
    }

    func render(_ browser: PhotoBrowser) {
        for control in placeControls { control.isEnabled = browser.place != nil }
        history.render(browser.history)
        window.title = browser.title
        window.headerBar.subtitle = browser.subtitle
        let isViewing: Bool = browser.viewer != nil
        deselect.isEnabled = !isViewing && browser.selection.isDeliberate
        showControls(isViewing: isViewing, isBusy: browser.isBusy && !isViewing)
        details.isEnabled = browser.comparison == nil
    }

    private func showControls(isViewing: Bool, isBusy: Bool) {
        var wanted: [Widget] =
            (isViewing ? viewerControls : gridControls) + (isBusy ? [stopButton] : [])
        if deselect.isEnabled { wanted = wanted.filter { $0 !== slider } + [deselectButton] }
        for control in gridControls + viewerControls + [stopButton, deselectButton] {
            let isPutAway: Bool = window.isNarrow && extras.contains { $0 === control }
            control.isVisible = !isPutAway && wanted.contains { $0 === control }
        }
        stop.isEnabled = isBusy
    }
}
