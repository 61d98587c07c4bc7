import GtkWidgets
import Platform

/// What the user asked a window to show.
package struct Launch: Sendable {
    /// The absolute path of an existing folder or file named on the command line.
    package var location: BytePath?
    /// The id of a task to show.
    package var item: String?
    package var folders: Folders
    /// Whether to show sample content. `folders` then lie in an empty scratch folder.
    package var isDemo: Bool

    package init(
        location: BytePath? = nil, item: String? = nil, folders: Folders = .user,
        isDemo: Bool = false
    ) {
        self.location = location
        self.item = item
        self.folders = folders
        self.isDemo = isDemo
    }
}

/// What fills a window and runs it. `OpenWindows` keeps it until the window closes.
@MainActor
package protocol WindowController: AnyObject {
    /// Fills a window, which is then shown.
    typealias Maker = @MainActor (AppWindow) -> any WindowController

    /// Begins the work that needs no window, so that it can run while GTK starts. The result is
    /// dropped unused if another process turns out to have the windows.
    static func prepare(_ launch: Launch) -> Maker

    /// The window was asked for again, and has been raised.
    func reopen(_ launch: Launch)

    /// The last moment to stop work and to note settings; the widgets still stand.
    func windowWillClose()
}
