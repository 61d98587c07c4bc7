import CGtk
import Glibc

/// A program with windows: it starts GTK and runs the main loop.
public final class Application: Object {
    /// The GtkApplication, for calling GTK directly.
    public var pointer: UnsafeMutablePointer<GtkApplication> { cast() }

    package init(id: String, flags: GApplicationFlags) {
        precondition(
            g_application_id_is_valid(id) != 0,
            "“\(id)” is not an application id; one looks like “org.example.Movies”.")
        super.init(taking: gtk_application_new(id, flags))
    }

    /// Makes an application with an id in reverse-DNS style, such as `org.example.Movies`.
    public convenience init(id: String) { self.init(id: id, flags: G_APPLICATION_NON_UNIQUE) }

    /// Calls `start` to open the first windows, and returns when the last has been closed.
    ///
    /// Make widgets only once `start` has been called. Main-actor tasks run meanwhile, provided
    /// that this is called from synchronous code, such as a `main.swift` with no `await`.
    /// With no display, the program says so and exits with status 1.
    public func run(_ start: @escaping @MainActor (Application) -> Void) {
        guard Self.openDisplay() else {
            let message: String = "No display is available to open a window on.\n"
            _ = write(STDERR_FILENO, message, message.utf8.count)
            exit(1)
        }
        let connection: gulong = connect("activate") { [unowned self] in start(self) }
        runLoop(arguments: [])
        disconnect(connection)
    }

    /// Closes every window, which ends `run`.
    public func quit() {
        closeWindows()
        g_application_quit(cast())
    }

    /// Closes every window. The loop ends once nothing holds it.
    package func closeWindows() {
        while let window = gtk_application_get_windows(pointer)?.pointee.data {
            gtk_widget_destroy(window.cast())
        }
    }

    /// Keeps the loop running, with no window too, until the result is called.
    package func hold() -> @MainActor () -> Void {
        g_application_hold(cast())
        return { g_application_release(self.cast()) }
    }

    package static func openDisplay() -> Bool { gtk_init_check(nil, nil) != 0 }

    /// Runs the application on C strings that stand for its command line, and gives its status.
    @discardableResult
    package func runLoop(arguments: [UnsafeMutablePointer<CChar>?]) -> Int32 {
        var vector: [UnsafeMutablePointer<CChar>?] = arguments + [nil]
        return MainQueue.serve { g_application_run(cast(), Int32(arguments.count), &vector) }
    }
}
