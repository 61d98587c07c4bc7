import GtkWidgets

/// What the user asked a window to show.
package struct Launch: Sendable {
    /// The absolute path of an existing folder or file named on the command line.
    package var location: FileLocation?
    /// Whether to show sample content. `Folders` then lie in an empty scratch folder.
    package var isDemo: Bool

    package init(location: FileLocation? = nil, isDemo: Bool = false) {
        (self.location, self.isDemo) = (location, isDemo)
    }
}

/// What fills a window and runs it. The session keeps it until the window closes.
@MainActor
package protocol WindowController: AnyObject {
    /// A chance to start background work before GTK starts. `init` follows with the same launch,
    /// unless another process turns out to have the windows. A window that is opened later,
    /// or for a demonstration, gets no such call.
    static func prepare(_ launch: Launch)

    /// Fills the window, which is then shown.
    init(window: AppWindow, launch: Launch)

    /// The window was asked for again, and has been raised.
    func reopen(_ launch: Launch)

    /// The last moment to stop work and to note settings; the widgets still stand.
    func windowWillClose()
}

extension WindowController {
    package static func prepare(_ launch: Launch) {}
}
