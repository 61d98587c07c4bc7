import CGtk
import FoundationEssentials
import Glibc
import GtkWidgets
import Platform
import WindowKit

/// Opens windows: in this process, or in the one that already has Rowan's name on the bus.
@MainActor
struct Launcher {
    var folders: Folders = .user
    var isDemo: Bool = false

    /// Runs apart from any other instance, in a scratch folder that is deleted afterwards.
    static func runDemo() throws {
        let folder: String =
            String(taking: try withGError { g_dir_make_tmp("rowan-demo-XXXXXX", $0) }) ?? ""
        defer { try? FileManager.default.removeItem(atPath: folder) }
        try Launcher(folders: .inside(folder), isDemo: true).run()
    }

    /// Opens one window, or those that were open last, and returns when there are none left.
    func run(_ kind: WindowKind? = nil, at path: Argument? = nil, showing item: String? = nil)
        throws
    {
        let location: BytePath? = try path.map(Self.locate)
        let controllers: OpenWindows.Controllers = [
            .photos: PhotoCommands.window, .tasks: TaskCommands.window,
        ]
        g_set_prgname("rowan")
        g_set_application_name("Rowan")
        Self.declineOpenGL()
        let flags: UInt32 =
            G_APPLICATION_HANDLES_COMMAND_LINE.rawValue
            | (isDemo ? G_APPLICATION_NON_UNIQUE.rawValue : 0)
        let application: Application = Application(id: Product.id, flags: GApplicationFlags(flags))
        let windows = OpenWindows(
            application, controllers: controllers, folders: folders, isDemo: isDemo)
        // Not for a demonstration, whose folder may be deleted at once if there is no display.
        for kind in kind.map({ [$0] }) ?? windows.lastOpen where !isDemo {
            windows.prepare(kind, at: location)
        }
        guard Application.openDisplay() else {
            throw CommandFailure(tr("No display is available to open a window on."))
        }
        Self.serveRequests(to: application, with: windows)
        Self.quitOnSignals(application)

        // The request travels as a command line, which GApplication hands to the first instance.
        var vector: [UnsafeMutablePointer<CChar>?] = [strdup("rowan")]
        if let kind { vector.append(strdup(kind.rawValue)) }
        if let location { vector.append(strdup(location.cString)) }
        if let item { vector.append(strdup(item)) }
        defer { for word in vector { free(word) } }
        let status: Int32 = application.runLoop(arguments: vector)
        windows.end()
        if status != 0 { throw CommandFailure() }
    }

    /// On X11, GTK may load the OpenGL driver just to choose a visual: 50 MB and a tenth of a
    /// second. It reads the variable once, so programs opened from here need not inherit it.
    private static func declineOpenGL() {
        guard getenv("GDK_GL") == nil else { return }
        setenv("GDK_GL", "disable", 0)
        gtk_parse_args(nil, nil)
        unsetenv("GDK_GL")
    }

    private static func locate(_ argument: Argument) throws(SystemError) -> BytePath {
        let given: BytePath = argument.location
        guard access(given.cString, R_OK) == 0 else {
            throw SystemError(errno: errno, context: tr("Can’t open “%s”", given.description))
        }
        return BytePath(resolving: given.bytes)
    }

    private static func serveRequests(to application: Application, with windows: OpenWindows) {
        let trampoline: @convention(c) (gpointer, gpointer, gpointer) -> gint = {
            _, request, data in
            Callback<(gpointer) -> gint>.closure(in: data)(request)
        }
        let serve: (gpointer) -> gint = { request in
            guard let vector = g_application_command_line_get_arguments(request.cast(), nil) else {
                return 1
            }
            defer { g_strfreev(vector) }
            let words: ArraySlice<Argument> = Argument.list(vector).dropFirst()
            let named: WindowKind? = words.first.flatMap { WindowKind(rawValue: $0.text) }
            for kind in named.map({ [$0] }) ?? windows.lastOpen {
                let word: Argument? = words.dropFirst().first
                windows.open(
                    kind, at: kind == .photos ? word?.path : nil,
                    showing: kind == .tasks ? word?.text : nil)
            }
            return 0
        }
        application.connect("command-line", trampoline: trampoline, handler: serve)
    }

    /// Ctrl+C, closing the terminal and logging out close the windows in good order, so that typed
    /// text and settings are kept.
    private static func quitOnSignals(_ application: Application) {
        // Under nohup, SIGHUP is already ignored and must stay so.
        let wasDefault: Bool = signal(SIGHUP, SIG_IGN) == nil
        for number in [SIGINT, SIGTERM] + (wasDefault ? [SIGHUP] : []) {
            g_unix_signal_add_full(
                G_PRIORITY_DEFAULT, number,
                { data in
                    if let data { Callback<() -> Void>.closure(in: data)() }
                    return 0
                }, Callback<() -> Void>.retain { application.closeWindows() }, releaseCallback)
        }
    }
}
