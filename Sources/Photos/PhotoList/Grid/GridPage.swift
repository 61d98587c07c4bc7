import GtkCollection
import PhotoCore
import Platform
import WindowKit

/// The page that shows a folder: the search bar over the grid, or why there is nothing in it.
@MainActor
final class GridPage {
    let widget: Box
    let grid: PhotoGrid
    let feed: GridFeed
    let controls: GridControls
    let emptyState: EmptyState = EmptyState()
    /// What an empty folder offers.
    var suggestions: () -> [Button] = { [] }
    private let tiles: Overlay
    private let stack: Stack
    private var offered: [Button] = []
    private var resting: ScheduledWork?

    init(preferences: PhotoPreferences) {
        grid = PhotoGrid(side: preferences.tileSide)
        feed = GridFeed(grid: grid)
        controls = GridControls(preferences: preferences)
        tiles = Overlay(grid.view)
        tiles.add(feed.offer)
        stack = Stack([tiles, emptyState.widget])
        stack.expandsVertically = true
        widget = Box(.vertical, [controls.searchBar, stack])
        grid.view.accessibleName = tr("Pictures")
        grid.view.onScroll { [weak controls] in controls?.zoom(with: $0) ?? false }
        controls.zoomHandler = { [weak grid] in grid?.side = $0 }
        grid.scrollHandler = { [weak self] in
            self?.resting?.cancel()
            self?.resting = MainLoop.after(milliseconds: 400) { self?.rest(noting: preferences) }
        }
        connectSearch()
    }

    var isEmpty: Bool { stack.shown !== tiles }

    func notePosition(in preferences: PhotoPreferences) {
        // Early in a scan, the remembered picture may not have been found yet.
        guard grid.snapshot.progress != .scanning || feed.isWaiting, !isEmpty else { return }
        preferences.position = grid.position.map { ($0.photo.path, $0.offset) }
    }

    /// Shows the tiles, or what to do next. `folder` is nil until one has been chosen.
    func showState(of folder: BytePath?) {
        let snapshot: Snapshot = grid.snapshot
        if folder != nil && (snapshot.first != nil || snapshot.progress == .scanning) {
            return show(tiles)
        }
        offered = snapshot.total > 0 ? [] : suggestions()
        if snapshot.total > 0 {
            emptyState.show(
                iconName: "edit-find-symbolic", title: tr("No Results"),
                message: tr("Try a name, a folder, a camera or a date such as 2024-07."))
        } else {
            emptyState.show(
                iconName: "image-x-generic-symbolic",
                title: folder == nil ? tr("Browse Your Pictures") : tr("No Pictures"),
                message: folder.map {
                    tr(
                        "There are none in “%s”.\nOpen another folder, or drop one here.",
                        $0.displayName)
                }
                    ?? tr("Open a folder, or drop one here.\nNothing is imported or changed."),
                buttons: offered)
        }
        show(emptyState.widget)
    }

    func showWork(_ title: String) {
        offered = []
        emptyState.show(iconName: "image-x-generic-symbolic", title: title, message: "")
        show(emptyState.widget)
    }

    /// Does nothing behind the viewer, whose keys would then act on what can't be seen.
    func focus() {
        guard grid.isActive else { return }
        if isEmpty { offered.first?.focus() } else { grid.view.focus() }
    }

    private func show(_ child: Widget) {
        guard stack.shown !== child || isEmpty else { return }
        stack.shown = child
        if !controls.searchBar.isOpen { focus() }
    }

    private func rest(noting preferences: PhotoPreferences) {
        guard !widget.isDestroyed else { return }
        notePosition(in: preferences)
        feed.reconsider()
    }

    private func connectSearch() {
        controls.searchBar.onToggle { [weak self] in if !$0 { self?.focus() } }
        controls.searchBar.entry.onKeyPress { [weak self] key in
            guard let self, ["Down", "Return", "KP_Enter"].contains(key.name),
                let first = grid.snapshot.first
            else { return false }
            grid.select([first])
            focus()
            return true
        }
    }
}
