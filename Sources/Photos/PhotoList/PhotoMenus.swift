import GtkCollection
import PhotoCore
import Platform
import WindowKit

/// The window's shortcuts, its primary menu and its context menus.
@MainActor
final class PhotoMenus {
    private let browser: PhotoBrowser
    private let page: GridPage
    private let viewer: Viewer
    private let picker: FolderPicker
    private let files: FileActions
    private let fileKeys: FileKeys
    private let stop: Action
    private let deselect: Action
    private let slideshow = Action(tr("Slideshow"), shortcuts: ["F5"])
    private let history: HistoryControls
    private let reload = Action(tr("Reload"), shortcuts: ["<Control>r"])

    init(
        browser: PhotoBrowser, window: AppWindow, page: GridPage, viewer: Viewer,
        picker: FolderPicker, files: FileActions, header: PhotoHeader, frame: SidebarFrame
    ) {
        self.browser = browser
        self.page = page
        self.viewer = viewer
        self.picker = picker
        self.files = files
        stop = header.stop
        deselect = header.deselect
        history = header.history
        fileKeys = FileKeys(browser: browser, files: files, page: page, viewer: viewer)
        connectActions()
        addShortcuts(to: window, sidebar: frame.makeActions())
        connectContextMenus()
        window.primaryMenu = { [weak self] in self?.primaryMenu ?? Menu() }
    }

    private func connectActions() {
        slideshow.handler = { [weak viewer] in viewer?.slideshow.start() }
        reload.handler = { [weak browser] in browser?.reload() }
        reload.condition = { [weak browser] in browser?.place != nil }
    }

    private func addShortcuts(to window: AppWindow, sidebar: [Action]) {
        let endSearch = Action(tr("Close Search"), shortcuts: ["Escape"]) { [weak page] in
            page?.controls.searchBar.isOpen = false
        }.when { [weak page] in page?.controls.searchBar.isOpen == true }
        // Those that come first get a shared key while they are enabled.
        window.add(viewer.video.controls.actions, under: tr("Videos"))
        window.add(viewer.actions.all, under: tr("Viewer"))
        window.add(sidebar, under: tr("Places"))
        window.add(
            [picker.open, history.back, history.forward, reload, stop, slideshow, endSearch]
                + page.controls.actions,
            under: tr("Folder"))
        window.add([page.datePrompt.action], under: tr("Pictures"))
        window.add(fileKeys.actions, under: tr("Pictures"))
        window.listShortcut("Return", tr("Open"), under: tr("Pictures"))
        window.listShortcut("<Control>a", tr("Select All"), under: tr("Pictures"))
        window.add([deselect], under: tr("Pictures"))
    }

    private func connectContextMenus() {
        page.grid.view.contextMenuHandler = { [weak self] selected in
            guard let self, let chosen: IndexPath = page.grid.view.cursor ?? selected.first else {
                return []
            }
            let open = Action(tr("Open")) { [weak self] in self?.browser.view(chosen) }
            return Menu(groups: [[open]] + files.menuGroups).contextItems
        }
        viewer.picture.canvas.contextMenuHandler = { [weak self] in
            guard let self else { return }
            Menu(groups: files.menuGroups as [[any MenuItem]] + viewer.menuGroups).popUp(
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

    private var primaryMenu: Menu {
        var general: [any MenuItem] = [picker.open]
        if !picker.recent.isEmpty {
            general.append(Submenu(tr("Recent Folders"), Menu(picker.recent)))
        }
        general += picker.library as [any MenuItem]
        var moves: [any MenuItem] = [history.back, history.forward, reload, page.datePrompt.action]
        if stop.isEnabled { moves.append(stop) }
        let slides: [any MenuItem] = page.isEmpty ? [] : [slideshow, viewer.slideshow.optionsMenu]
        var groups: [[any MenuItem]] =
            browser.viewer == nil ? [general, moves, slides] : viewer.menuGroups
        if browser.targetCount > 0 { groups += files.menuGroups as [[any MenuItem]] }
        if deselect.isEnabled { groups.append([deselect]) }
        if files.undo.isEnabled { groups.append([files.undo]) }
        return Menu(groups: groups)
    }
}
