import GtkWidgets
import Platform
import WindowKit

/// The window's shortcuts and its primary menu.
@MainActor
final class PhotoMenus {
    private let page: GridPage
    private let viewer: Viewer
    private let picker: FolderPicker
    private let files: FileActions
    private let fileKeys: FileKeys
    private let stop: Action
    private let slideshow: Action

    init(
        window: AppWindow, page: GridPage, viewer: Viewer, pages: PageStack, picker: FolderPicker,
        files: FileActions, stop: Action
    ) {
        self.page = page
        self.viewer = viewer
        self.picker = picker
        self.files = files
        self.stop = stop
        fileKeys = FileKeys(files: files, page: page, viewer: viewer)
        slideshow = Action(tr("Slideshow"), shortcuts: ["F5"]) { [weak pages] in
            pages?.startSlideshow()
        }
        addShortcuts(to: window)
        window.primaryMenu = { [weak self] in self?.primaryMenu ?? Menu() }
    }

    private func addShortcuts(to window: AppWindow) {
        let endSearch = Action(tr("Close Search"), shortcuts: ["Escape"]) { [weak page] in
            page?.controls.searchBar.isOpen = false
        }
        // The viewer's come first, and so get a shared key while they are enabled.
        window.add(viewer.actions.all, under: tr("Viewer"))
        window.add(
            [picker.open, stop, slideshow, endSearch] + page.controls.actions, under: tr("Folder"))
        window.add(fileKeys.actions, under: tr("Pictures"))
        window.listShortcut("Return", tr("Open"), under: tr("Pictures"))
        window.listShortcut("<Control>a", tr("Select All"), under: tr("Pictures"))
    }

    private var primaryMenu: Menu {
        var general: [any MenuItem] = [picker.open]
        if !picker.recent.isEmpty {
            general.append(Submenu(tr("Recent Folders"), Menu(picker.recent)))
        }
        if !page.isEmpty { general.append(slideshow) }
        if stop.isEnabled { general.append(stop) }
        var groups: [[any MenuItem]] = viewer.photo == nil ? [general] : viewer.menuGroups
        if !files.targets().isEmpty { groups += files.menuGroups as [[any MenuItem]] }
        if files.undo.isEnabled { groups.append([files.undo]) }
        return Menu(groups: groups)
    }
}
