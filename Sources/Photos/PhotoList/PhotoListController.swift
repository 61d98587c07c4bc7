import GtkCollection
import PhotoCore
import Platform
import WindowKit

/// The Photos window: a folder's grid, and the viewer in front of it.
///
/// It owns its parts, and they own only what is below them. Every stored closure captures weakly.
@MainActor
package final class PhotoListController: WindowController {
    let page: GridPage
    let files: FileActions
    let picker: FolderPicker
    let viewer: Viewer
    let header: PhotoHeader
    let pages: PageStack
    let menus: PhotoMenus
    private(set) var browsed: BrowsedFolder?
    private let window: AppWindow
    private let preferences: PhotoPreferences
    private let caches: PhotoCaches
    private var request: FolderRequest?

    private var grid: PhotoGrid { page.grid }

    package static func prepare(_ launch: Launch) -> Maker {
        let preferences = PhotoPreferences(
            Settings(name: WindowKind.photos.rawValue, in: launch.folders))
        let caches = PhotoCaches(folder: launch.folders.sharedCache)
        var headStart: FolderRequest? = firstRequest(for: launch, preferences, caches)
        return { PhotoListController(window: $0, launch: launch, headStart: headStart.take()) }
    }

    /// `headStart` is a request that was made before there was a window.
    package init(window: AppWindow, launch: Launch, headStart: FolderRequest? = nil) {
        caches = PhotoCaches(folder: launch.folders.sharedCache)
        self.window = window
        preferences = PhotoPreferences(window.settings)
        page = GridPage(preferences: preferences)
        files = FileActions(window: window)
        picker = FolderPicker(window: window, preferences: preferences, folders: launch.folders)
        viewer = Viewer(window: window, preferences: preferences)
        header = PhotoHeader(
            window: window, folders: picker.button, controls: page.controls, viewer: viewer.actions,
            trash: files.trash)
        pages = PageStack(page: page, viewer: viewer, window: window)
        menus = PhotoMenus(
            window: window, page: page, viewer: viewer, pages: pages, picker: picker, files: files,
            stop: header.stop)
        window.setContent(pages.widget)
        connectGrid()
        connectViewer()
        connectFiles()
        refreshHeader()
        if let first = headStart ?? Self.firstRequest(for: launch, preferences, caches) {
            wait(for: first)
        } else {
            picker.pickSamples()
        }
    }

    package func reopen(_ launch: Launch) {
        if let location: BytePath = launch.location { open(location) }
    }

    package func windowWillClose() {
        page.notePosition(in: preferences)
        viewer.close()
        request = nil
        browsed = nil
    }

    /// Opens a folder, or a picture with its folder behind it.
    func open(_ target: BytePath) {
        guard !window.isDestroyed else { return }
        page.notePosition(in: preferences)
        wait(for: FolderRequest(for: target, preferences: preferences, caches: caches))
    }

    /// Nil for the demo, which draws its samples first.
    private static func firstRequest(
        for launch: Launch, _ preferences: PhotoPreferences, _ caches: PhotoCaches
    ) -> FolderRequest? {
        if launch.isDemo && launch.location == nil { return nil }
        return FolderRequest(for: launch.location, preferences: preferences, caches: caches)
    }

    /// Only the newest request counts.
    private func wait(for next: FolderRequest) {
        request = next
        next.whenDone { [weak self] outcome in
            guard let self else { return }
            if case .success(let opened?) = outcome { return begin(opened) }
            refresh()
            if case .failure(let error) = outcome { window.toast.show(error.description) }
        }
    }

    private func begin(_ next: BrowsedFolder) {
        page.notePosition(in: preferences)
        browsed = nil
        files.withdrawQuestion()
        pages.closeViewer()
        page.controls.searchBar.isOpen = false
        browsed = next
        // The user may have changed them while the drive was slow to answer.
        if page.controls.options != next.firstOptions {
            next.library.arrange(page.controls.options)
        }
        picker.shownFolder = next.folder.path
        pages.awaited = next.picture.map { .opening([$0]) }
        preferences.noteOpened(next.folder.path)
        page.feed.begin(next)
        next.snapshotHandler = { [weak self] in
            self?.page.feed.receive($0)
            self?.refreshHeader()
        }
        page.feed.receive(next.snapshot)
        page.focus()
    }

    /// Follows a change of what the grid holds.
    private func refresh() {
        page.showState(of: browsed?.folder.path)
        pages.refresh()
        refreshHeader()
    }

    private func refreshHeader() {
        let count: Int = grid.snapshot.count
        if let indexPath: IndexPath = viewer.indexPath, let photo: Photo = viewer.photo {
            header.showViewer(on: photo, number: grid.snapshot.number(of: indexPath), of: count)
        } else {
            header.showGrid(of: browsed, shown: count, selected: grid.view.selectedRanges.count)
        }
    }

    private func connectGrid() {
        page.suggestions = { [weak picker] in picker?.makeSuggestions() ?? [] }
        page.feed.showHandler = { [weak self] in self?.refresh() }
        page.controls.optionsHandler = { [weak self] in
            // A picture that a search kept out must not take the selection when the search ends.
            self?.pages.awaited = nil
            self?.browsed?.library.arrange($0)
        }
        grid.view.selectedRangesHandler = { [weak self] _ in self?.refreshHeader() }
        grid.view.contextMenuHandler = { [weak self] selected in
            guard let self, let chosen: IndexPath = grid.view.cursor ?? selected.first else {
                return []
            }
            let open = Action(tr("Open")) { [weak self] in self?.pages.openViewer(at: chosen) }
            return Menu(groups: [[open]] + files.menuGroups).contextItems
        }
        header.stop.handler = { [weak self] in self?.browsed?.library.stop() }
        window.narrowHandler = { [weak self] _ in
            self?.refreshHeader()
            self?.viewer.fitWindow()
        }
    }

    private func connectViewer() {
        pages.returnHandler = { [weak self] in self?.refreshHeader() }
        viewer.photoHandler = { [weak self] photo in
            guard let self else { return }
            // The camera's thumbnail fills in while the picture is decoded.
            let side: Int = grid.side * window.scaleFactor
            browsed?.thumbnails.want(visible: viewer.picture.isSettled ? [] : [photo], side: side)
            refreshHeader()
        }
        viewer.picture.thumbnailSource = { [weak self] in
            self?.browsed?.thumbnails.thumbnail(of: $0)
        }
        grid.thumbnailHandler = { [weak viewer] in viewer?.picture.refresh() }
        viewer.picture.canvas.contextMenuHandler = { [weak self] in
            guard let self else { return }
            Menu(groups: files.menuGroups + viewer.menuGroups).popUp(
                from: viewer.picture.canvas.area, area: viewer.picture.canvas.area.wholeArea)
        }
        viewer.widget.onKeyPress { [weak viewer] key in
            guard key.name == "Menu" || (key.name == "F10" && key.modifiers == .shift) else {
                return false
            }
            viewer?.picture.canvas.contextMenuHandler()
            return true
        }
    }

    private func connectFiles() {
        picker.pickHandler = { [weak self] in self?.open($0) }
        picker.drawingHandler = { [weak self] error in
            guard let self, !window.isDestroyed else { return }
            guard let error else { return page.showWork(tr("Drawing Sample Pictures…")) }
            refresh()
            window.toast.show(error.description)
        }
        files.targets = { [weak self] in
            self?.viewer.photo.map { [$0] } ?? self?.grid.selectedPhotos ?? []
        }
        files.isTargetInView = { [weak self] in
            self?.viewer.photo != nil || self?.grid.isSelectionInView == true
        }
        files.moveHandler = { [weak self] in self?.filesDidMove($0, areBack: $1) }
    }

    private func filesDidMove(_ paths: [BytePath], areBack: Bool) {
        guard let browsed else { return }
        // They may be those of a folder that was shown earlier.
        let moved = Set(paths.filter { $0.isInside(browsed.folder.path) })
        guard !moved.isEmpty else { return }
        if areBack {
            pages.awaited = viewer.photo == nil ? .selecting(moved) : .opening(moved)
        } else {
            pages.awaited = .losing(moved)
        }
        // After a long move, the grid has heard of the files already.
        refresh()
        browsed.library.check(Array(moved))
    }
}
