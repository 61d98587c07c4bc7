import CGtk
import GtkWidgets
import Platform

/// The open windows: at most one of each kind, remembered for the next start.
@MainActor
package final class OpenWindows {
    package typealias Controllers = [WindowKind: any WindowController.Type]

    private let application: Application
    private let controllers: Controllers
    private let folders: Folders
    private let isDemo: Bool
    private let settings: Settings
    private var prepared: [WindowKind: WindowController.Maker] = [:]
    /// They outlast a window, which may open again before they are on the disk.
    private var windowSettings: [WindowKind: Settings] = [:]
    private var appearance: Appearance?
    private var windows: [WindowKind: (window: AppWindow, controller: (any WindowController)?)] =
        [:]

    package init(
        _ application: Application, controllers: Controllers, folders: Folders, isDemo: Bool
    ) {
        self.application = application
        self.controllers = controllers
        self.folders = folders
        self.isDemo = isDemo
        settings = Settings(name: "application", in: folders)
    }

    /// The windows that are open, or were when the program last ended; both, the first time.
    package var lastOpen: [WindowKind] {
        let kinds: [WindowKind] = settings[strings: "windows"].compactMap(WindowKind.init)
        return kinds.isEmpty ? WindowKind.allCases : kinds
    }

    /// Starts the background work of a window that is about to be opened.
    package func prepare(_ kind: WindowKind, at location: BytePath?) {
        prepared[kind] = controllers[kind]?.prepare(launch(at: location))
    }

    /// Opens or raises a window.
    package func open(_ kind: WindowKind, at location: BytePath? = nil, showing item: String? = nil)
    {
        if let (window, controller) = windows[kind] {
            window.present()
            controller?.reopen(launch(at: location, showing: item))
            return
        }
        if appearance == nil {
            appearance = Appearance(
                bus: g_application_get_dbus_connection(application.cast()), remembered: settings)
        }
        if prepared[kind] == nil { prepare(kind, at: location) }
        let window: AppWindow = makeWindow(kind)
        let controller: (any WindowController)? = prepared.removeValue(forKey: kind)?(window)
        windows[kind]?.controller = controller
        window.present()
        if item != nil { controller?.reopen(launch(at: location, showing: item)) }
    }

    /// Waits until all settings are stored. Call it when the application has ended.
    package func end() { settings.save() }

    private func launch(at location: BytePath?, showing item: String? = nil) -> Launch {
        Launch(location: location, item: item, folders: folders, isDemo: isDemo)
    }

    private func makeWindow(_ kind: WindowKind) -> AppWindow {
        let own: Settings = windowSettings[kind] ?? Settings(name: kind.rawValue, in: folders)
        windowSettings[kind] = own
        let window = AppWindow(application, kind: kind, settings: own) {
            [weak self] in self?.open($0)
        }
        window.keepDialogsApart()
        windows[kind] = (window, nil)
        noteOpenWindows()
        window.quitHandler = { [weak self] in self?.quit(asking: WindowKind.allCases[...]) }
        window.closeHandler = { [weak self] in
            self?.windows.removeValue(forKey: kind)?.controller?.windowWillClose()
            // Windows that go together, as on Quit, were all open last.
            MainLoop.after(milliseconds: 100) { self?.noteOpenWindows() }
        }
        // Only a window manager wants the icon, and it can wait for the first frames.
        MainLoop.after(milliseconds: 1500) { [weak self, weak window] in
            self?.settings.saveInBackground()
            if let window, !window.isDestroyed, let icon = Theme.icon(size: 64) {
                window.setIcon(icon)
            }
        }
        return window
    }

    private func quit(asking kinds: ArraySlice<WindowKind>) {
        guard let kind: WindowKind = kinds.first else { return application.closeWindows() }
        let goOn: () -> Void = { [weak self] in self?.quit(asking: kinds.dropFirst()) }
        if let closeGuard = windows[kind]?.window.closeGuard { closeGuard(goOn) } else { goOn() }
    }

    private func noteOpenWindows() {
        guard !windows.isEmpty else { return }
        settings[strings: "windows"] = windows.keys.map(\.rawValue).sorted()
    }
}
