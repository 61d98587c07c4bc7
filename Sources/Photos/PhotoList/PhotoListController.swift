import GtkCollection
import PhotoCore
import Platform
import WindowKit

/// The Photos window: a folder's grid, and the viewer in front of it.
@MainActor
package final class PhotoListController: WindowController {
    let page: GridPage
    let files: FileActions
    let picker: FolderPicker
    let viewer: Viewer
    private(set) var browsed: BrowsedFolder?
    private let window: AppWindow
    private let preferences: PhotoPreferences
    private let caches: PhotoCaches
    private let header: PhotoHeader
    private let pages: PageStack

    private var grid: PhotoGrid { page.grid }

    package static func prepare(_ launch: Launch) -> Maker {
        let preferences = PhotoPreferences(
            Settings(name: WindowKind.photos.rawValue, in: launch.folders))
        let caches = PhotoCaches(folder: launch.folders.sharedCache)
        var headStart: BrowsedFolder? = target(of: launch, preferences).flatMap {
            try? BrowsedFolder(to: $0, preferences: preferences, caches: caches)
        }
        return { PhotoListController(window: $0, launch: launch, headStart: headStart.take()) }
    }

    /// `headStart` is a visit that began before there was a window.
    package init(window: AppWindow, launch: Launch, headStart: BrowsedFolder? = nil) {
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
        window.setContent(pages.widget)
        connectGrid()
        connectViewer()
        connectFiles()
        PhotoMenus(
            page: page, viewer: viewer, pages: pages, picker: picker, files: files,
            stop: header.stop
        ).add(to: window)
        refresh()
        if let headStart {
            begin(headStart)
        } else if let target: BytePath = Self.target(of: launch, preferences) {
            open(target)
        } else if launch.isDemo {
            picker.pickSamples()
        }
    }

    package func reopen(_ launch: Launch) {
        if let location: BytePath = launch.location { open(location) }
    }

    package func windowWillClose() {
        page.notePosition(in: preferences)
        viewer.close()
        browsed?.end()
        (picker.pickHandler, picker.drawingHandler) = ({ _ in }, { _ in })
    }

    /// Opens a folder, or a picture with its folder behind it.
    func open(_ target: BytePath) {
        do {
            page.notePosition(in: preferences)
            begin(try BrowsedFolder(to: target, preferences: preferences, caches: caches))
        } catch {
            window.toast.show(error.description)
        }
    }

    private static func target(of launch: Launch, _ preferences: PhotoPreferences) -> BytePath? {
        launch.location ?? (launch.isDemo ? nil : BrowsedFolder.defaultFolder(preferences))
    }

    private func begin(_ next: BrowsedFolder) {
        browsed.take()?.end()
        pages.closeViewer()
        page.controls.searchBar.isOpen = false
        browsed = next
        pages.awaited = next.picture.map { .opening([$0]) }
        preferences.noteOpened(next.folder.path)
        page.feed.begin(next)
        next.onSnapshot = { [weak self] in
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
            header.showGrid(of: browsed, shown: count, selected: grid.view.selectedIndexPaths.count)
        }
    }

    private func connectGrid() {
        page.suggestions = picker.makeSuggestions
        page.feed.showHandler = { [weak self] in self?.refresh() }
        page.controls.optionsHandler = { [weak self] in self?.browsed?.library?.arrange($0) }
        grid.view.selectionChangeHandler = { [weak self] _ in self?.refreshHeader() }
        grid.view.contextMenuHandler = { [weak self] selected in
            guard let self, let chosen: IndexPath = grid.view.cursor ?? selected.first else {
                return []
            }
            let open: ContextMenuItem = ContextMenuItem(tr("Open")) { [weak self] in
                self?.pages.openViewer(at: chosen)
            }
            return [open] + files.menuGroups.flatMap { [.separator] + $0.map(ContextMenuItem.init) }
        }
        header.stop.handler = { [weak self] in self?.browsed?.library?.stop() }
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
                from: viewer.picture.canvas.area)
        }
    }

    private func connectFiles() {
        picker.pickHandler = { [weak self] in self?.open($0) }
        picker.drawingHandler = { [weak self] error in
            guard let self else { return }
            guard let error else { return page.showWork(tr("Drawing Sample Pictures…")) }
            refresh()
            window.toast.show(error.description)
        }
        files.targets = { [weak self] in
            self?.viewer.photo.map { [$0] } ?? self?.grid.selectedPhotos ?? []
        }
        files.moveHandler = { [weak self] paths, areBack in
            guard let self, !paths.isEmpty else { return }
            let moved: Set<BytePath> = Set(paths)
            pages.awaited =
                !areBack
                ? .losing(moved) : viewer.photo == nil ? .selecting(moved) : .opening(moved)
            // After a long move, the grid has heard of the files already.
            refresh()
            browsed?.library?.check(paths)
        }
    }
}
