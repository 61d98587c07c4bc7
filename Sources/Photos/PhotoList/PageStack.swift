import GtkCollection
import PhotoCore
import Platform
import WindowKit

/// Goes between the grid and the viewer, and keeps both on the picture that the user means.
@MainActor
final class PageStack {
    /// Files that the grid will soon gain or lose, and what to do then.
    enum Awaited {
        case opening(Set<BytePath>)
        case selecting(Set<BytePath>)
        /// The picture that comes after them is selected, so that Delete can be pressed again.
        case losing(Set<BytePath>)
    }

    let widget: Stack
    var awaited: Awaited?
    /// Called on the return to the grid.
    var returnHandler: () -> Void = {}
    private let page: GridPage
    private let viewer: Viewer
    private unowned let window: AppWindow

    private var grid: PhotoGrid { page.grid }

    init(page: GridPage, viewer: Viewer, window: AppWindow) {
        self.page = page
        self.viewer = viewer
        self.window = window
        widget = Stack([page.widget])
        viewer.closeHandler = { [weak self] in self?.closeViewer() }
        grid.dataSource.collectionItemSelectionHandler = { [weak self] in
            self?.openViewer(at: $0)
        }
        // The window hears of a key before the grid acts on it.
        window.onKeyPress { [weak page] key in
            let meansAll: Bool =
                ["Home", "End", "KP_Home", "KP_End"].contains(key.name)
                || key.name.lowercased() == "a" && key.modifiers == .control
            if meansAll, let page, page.grid.view.containsFocus { page.feed.showWaiting() }
            return false
        }
    }

    /// Follows a change of what the grid holds.
    func refresh() {
        viewer.update(grid.snapshot)
        actOnAwaited()
    }

    /// Starts at the cursor.
    func startSlideshow() {
        guard let start = grid.view.cursor ?? grid.snapshot.first else {
            return
        }
        openViewer(at: start)
        viewer.startSlideshow()
    }

    func openViewer(at indexPath: IndexPath) {
        guard grid.snapshot[indexPath] != nil else { return }
        setViewing(true)
        viewer.open(indexPath, in: grid.snapshot)
        page.feed.showWaiting()
    }

    func closeViewer() {
        guard let photo: Photo = viewer.photo else { return }
        viewer.close()
        window.isFullScreen = false
        setViewing(false)
        grid.select(grid.snapshot.indexPath { $0.id == photo.id }.map { [$0] } ?? [])
        page.focus()
        returnHandler()
    }

    private func setViewing(_ isViewing: Bool) {
        grid.isActive = !isViewing
        window.toast.keepClear(of: isViewing ? ViewerControls.footHeight : 0)
        for action in page.controls.actions { action.isEnabled = !isViewing }
        widget.shown = isViewing ? viewer.widget : page.widget
    }

    private func actOnAwaited() {
        switch awaited {
        case .opening(let paths):
            guard let first: IndexPath = grid.snapshot.indexPaths(of: paths).first else { return }
            awaited = nil
            return openViewer(at: first)
        case .selecting(let paths):
            let indexPaths: [IndexPath] = grid.snapshot.indexPaths(of: paths)
            guard !indexPaths.isEmpty else { return }
            grid.select(indexPaths)
        case .losing(let paths):
            guard grid.snapshot.indexPaths(of: paths).isEmpty else { return }
            if grid.view.selectedRanges.isEmpty, let cursor: IndexPath = grid.view.cursor {
                grid.view.select([cursor])
            }
        case nil: return
        }
        awaited = nil
    }
}
