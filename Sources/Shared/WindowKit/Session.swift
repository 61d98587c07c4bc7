import CGtk
import GtkWidgets
import Platform

/// The open windows: at most one of each kind, remembered for the next start.
@MainActor
package final class Session {
    package typealias Controllers = [WindowKind: any WindowController.Type]

    private let application: Application
    private let controllers: Controllers
    private let isDemo: Bool
    private let settings: Settings = Settings(name: "application")
    private var appearance: Appearance?
    private var windows: [WindowKind: (window: AppWindow, controller: (any WindowController)?)] =
        [:]

    package init(_ application: Application, controllers: Controllers, isDemo: Bool) {
        (self.application, self.controllers, self.isDemo) = (application, controllers, isDemo)
    }

    /// The windows that are open, or were when the program last ended; both, the first time.
    package var lastOpen: [WindowKind] {
        let kinds: [WindowKind] = settings[strings: "windows"].compactMap(WindowKind.init)
        return kinds.isEmpty ? WindowKind.allCases : kinds
    }

    /// Opens or raises a window.
    package func open(_ kind: WindowKind, at location: FileLocation? = nil) {
        let launch: Launch = Launch(location: location, isDemo: isDemo)
        if let (window, controller) = windows[kind] {
            window.present()
            controller?.reopen(launch)
            return
        }
        if appearance == nil {
            appearance = Appearance(
                bus: g_application_get_dbus_connection(application.cast()), remembered: settings)
        }
        let window: AppWindow = makeWindow(kind)
        let controller: (any WindowController)? = controllers[kind]?.init(
            window: window, launch: launch)
        windows[kind]?.controller = controller
        window.present()
    }

    /// Stores what is to be remembered. Call it when the application has ended.
    package func end() { settings.save() }

    private func makeWindow(_ kind: WindowKind) -> AppWindow {
        let window: AppWindow = AppWindow(
            application, kind: kind, settings: Settings(name: kind.rawValue)
        ) {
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
        guard let kind: WindowKind = kinds.first else { return application.quit() }
        let goOn: () -> Void = { [weak self] in self?.quit(asking: kinds.dropFirst()) }
        if let closeGuard = windows[kind]?.window.closeGuard { closeGuard(goOn) } else { goOn() }
    }

    private func noteOpenWindows() {
        guard !windows.isEmpty else { return }
        settings[strings: "windows"] = windows.keys.map(\.rawValue).sorted()
    }
}
