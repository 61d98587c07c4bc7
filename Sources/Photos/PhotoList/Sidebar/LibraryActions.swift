import GtkWidgets
import PhotoCore
import Platform
import WindowKit

/// What can be done to the library's folders, from the sidebar and the menus.
@MainActor
struct LibraryActions {
    let addFolder = Action(tr("Add Another Folder…"))
    private let browser: PhotoBrowser
    private weak var window: AppWindow?

    init(browser: PhotoBrowser, window: AppWindow) {
        self.browser = browser
        self.window = window
        addFolder.handler = { [weak browser, weak window] in
            guard let window else { return }
            let chooser = FileChooser(over: window, title: tr("Add Folder to Library"), .openFolder)
            chooser.start(in: browser?.place?.folder ?? BytePath(Folders.home))
            chooser.present { chosen in
                let folder = BytePath(resolving: chosen.bytes)
                browser?.addToLibrary(folder)
                browser?.open(folder)
            }
        }
    }

    /// Adds the folder to the library or, if it is one of the library's, removes it.
    func membership(of folder: BytePath) -> Action {
        let name: String = folder.displayName.shortenedInMiddle
        guard browser.libraryFolders.contains(folder) else {
            return Action(tr("Add “%s” to Library", name)) { [weak browser] in
                browser?.addToLibrary(folder)
            }
        }
        return Action(tr("Remove “%s” from Library", name)) { [weak browser, weak window] in
            browser?.removeFromLibrary(folder)
            window?.toast.show(tr("“%s” is out of the library. Its files stay.", name)) {
                browser?.addToLibrary(folder)
            }
        }
    }

    func menu(for row: SidebarRow) -> Menu {
        switch row {
        case .timeline, .year, .month, .unmounted, .picks, .keyword, .search:
            return Menu([addFolder])
        case .drive(let drive): return Menu([membership(of: drive.root)])
        case .folder(let folder, _):
            let ways: [Action] = [(tr("Show with Subfolders"), true), (tr("Show Alone"), false)].map
            {
                title, all in
                Action(title) { [weak browser] in
                    browser?.go(to: .folder(folder.path, withSubfolders: all))
                }
            }
            return Menu(ways, row.libraryFolder.map { [membership(of: $0)] } ?? [])
        }
    }
}
