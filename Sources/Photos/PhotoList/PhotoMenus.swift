import GtkWidgets
import Platform
import WindowKit

/// The window's shortcuts and its primary menu.
@MainActor
struct PhotoMenus {
    let page: GridPage
    let viewer: Viewer
    let pages: PageStack
    let picker: FolderPicker
    let files: FileActions
    let stop: Action

    func add(to window: AppWindow) {
        let slideshow: Action = Action(
            tr("Slideshow"), shortcuts: ["F5"], handler: pages.startSlideshow)
        let endSearch: Action = Action(tr("Close Search"), shortcuts: ["Escape"]) {
            page.controls.searchBar.isOpen = false
        }
        // The viewer's come first, and so get a shared key while they are enabled.
        window.add(viewer.actions.all, under: tr("Viewer"))
        window.add(
            [picker.open, stop, slideshow, endSearch] + page.controls.actions, under: tr("Folder"))
        window.add(files.all, under: tr("Pictures"))
        window.listShortcut("Return", tr("Open"), under: tr("Pictures"))
        window.listShortcut("<Control>a", tr("Select All"), under: tr("Pictures"))
        window.primaryMenu = { primaryMenu(slideshow: slideshow) }
    }

    private func primaryMenu(slideshow: Action) -> Menu {
        var general: [any MenuItem] = [picker.open]
        if !picker.recent.isEmpty {
            general.append(Submenu(tr("Recent Folders"), Menu(picker.recent)))
        }
        if !page.isEmpty { general.append(slideshow) }
        if stop.isEnabled { general.append(stop) }
        let chosen: [[any MenuItem]] = files.targets().isEmpty ? [] : files.menuGroups
        return Menu(
            groups: (viewer.photo == nil ? [general] : viewer.menuGroups) + chosen + [
                [files.undo].filter(\.isEnabled)
            ])
    }
}
