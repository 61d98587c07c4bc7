import GtkWidgets
import PhotoCore
import Platform
import WindowKit

/// The header bar: its title, and which of its controls belong to the page on show.
@MainActor
final class PhotoHeader {
    let stop: Action = Action(tr("Stop Reading This Folder"), shortcuts: ["<Control>period"])
    private unowned let window: AppWindow
    private let stopButton: Button
    private let gridControls: [Widget]
    private let viewerControls: [Widget]
    /// Put away in a narrow window; the menus do their jobs there.
    private let extras: [Widget]

    init(
        window: AppWindow, folders: MenuButton, controls: GridControls, viewer: ViewerActions,
        trash: Action
    ) {
        self.window = window
        stopButton = Button(iconName: "media-playback-stop-symbolic", action: stop)
        stopButton.setStyleClass("flat")
        let back: Button = Button(iconName: "go-previous-symbolic", action: viewer.back)
        let details: Button = Button(iconName: "help-about-symbolic", action: viewer.details)
        let delete: Button = Button(iconName: "user-trash-symbolic", action: trash)
        delete.ignoreDoubleClicks()
        gridControls = [folders, controls.searchButton, controls.slider, controls.menuButton]
        viewerControls = [back, details, delete]
        extras = [folders, controls.slider, delete, stopButton]
        for control in [folders, controls.searchButton, back, stopButton] {
            window.headerBar.addToStart(control)
        }
        for control in [controls.menuButton, controls.slider, details, delete] {
            window.headerBar.addToEnd(control)
        }
        for control in gridControls + viewerControls + [stopButton] {
            control.focusesOnClick = false
        }
    }

    /// `browsed` is nil until a folder has been chosen.
    func showGrid(of browsed: BrowsedFolder?, shown: Int, selected: Int) {
        for control in gridControls.dropFirst() { control.isEnabled = browsed != nil }
        window.title = browsed?.folder.path.displayName ?? tr("Photos")
        window.headerBar.subtitle = browsed.map {
            Self.summary(of: $0.snapshot, shown: shown, selected: selected)
        }
        showControls(
            isViewing: false, isBusy: browsed != nil && browsed?.snapshot.progress != .finished)
    }

    func showViewer(on photo: Photo, number: Int, of count: Int) {
        window.title = photo.caption
        window.headerBar.subtitle = tr("%'d of %'d", number, count)
        showControls(isViewing: true, isBusy: false)
    }

    private func showControls(isViewing: Bool, isBusy: Bool) {
        let wanted: [Widget] =
            (isViewing ? viewerControls : gridControls) + (isBusy ? [stopButton] : [])
        for control in gridControls + viewerControls + [stopButton] {
            let isPutAway: Bool = window.isNarrow && extras.contains { $0 === control }
            control.isVisible = !isPutAway && wanted.contains { $0 === control }
        }
        stop.isEnabled = isBusy
    }

    private static func summary(of snapshot: Snapshot, shown: Int, selected: Int) -> String {
        let total: Int = snapshot.total
        if selected > 1 { return tr("%'d of %'d selected", selected, shown) }
        switch snapshot.progress {
        case .scanning: return trn("Looking… %'d picture", "Looking… %'d pictures", total)
        case .readingDates(let done): return tr("Reading dates… %d%%", done * 100 / max(1, total))
        case .finished where !snapshot.options.filter.isEmpty:
            return trn("%2$'d of %1$'d picture", "%2$'d of %1$'d pictures", total, shown)
        case .finished: return trn("%'d picture", "%'d pictures", total)
        }
    }
}
