import CGtk
import Foundation
import GtkWidgets
import TestSupport

/// GTK inside the test process, on the display that `make test` starts.
@MainActor
package enum TestDisplay {
    private static let home = try! ScratchFolder()

    /// The application for a test's windows. Asking for it starts GTK, with warnings fatal.
    package static let application: Application = {
        for name in ["DATA_HOME", "CONFIG_HOME", "CACHE_HOME"] {
            setenv("XDG_" + name, home[name.lowercased()], 1)
        }
        for (name, value) in quietDesktop { setenv(name, value, 1) }
        setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1)
        atexit { [] in try? FileManager.default.removeItem(atPath: homePath) }
        homePath = home.path
        // GLib keeps the folders that it read first, perhaps for a test that ran earlier.
        precondition(
            String(cString: g_get_user_data_dir()).hasPrefix(
                FileManager.default.temporaryDirectory.path),
            "Window tests must not touch your own files: run `make test`.")
        g_log_set_always_fatal(
            GLogLevelFlags(G_LOG_LEVEL_WARNING.rawValue | G_LOG_LEVEL_CRITICAL.rawValue))
        // GLib stops with this signal, after which Swift's backtracer may let the process go on.
        signal(SIGTRAP, SIG_DFL)
        gtk_disable_setlocale()
        precondition(Application.openDisplay(), "Window tests need a display: run `make test`.")
        let application = Application(id: "dev.rowan.Tests")
        g_application_register(application.cast(), nil, nil)
        return application
    }()

    private nonisolated(unsafe) static var homePath = ""

    /// Keeps GTK from looking for services that a test machine doesn't run.
    nonisolated static let quietDesktop = [
        "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local",
        "GDK_BACKEND": "x11",
    ]

    /// Starts GTK, if it has not been. Call it before making a widget.
    package static func start() { _ = application }

    /// Opens a window around `content`, and waits until it is drawn and takes keys.
    package static func show(_ content: Widget, width: Int = 600, height: Int = 400) async throws
        -> Window
    {
        let window = Window(application, title: "Test", content: content)
        window.setDefaultSize(width: width, height: height)
        try await window.presentAndWait()
        return window
    }
}

extension Window {
    /// Shows the window, and waits until it is drawn and takes keys.
    package func presentAndWait() async throws {
        present()
        try await wait(for: "the window to be active") { gtk_window_is_active(cast()) != 0 }
        try await nextFrame()
    }

    /// Waits until everything asked for so far has been laid out and drawn.
    package func nextFrame() async throws {
        guard let clock = gtk_widget_get_frame_clock(pointer) else { return }
        let frame = gdk_frame_clock_get_frame_counter(clock)
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_PAINT)
        try await wait(for: "a frame") { gdk_frame_clock_get_frame_counter(clock) > frame }
    }
}
