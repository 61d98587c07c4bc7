import CGtk

/// A top-level window.
///
/// It lives until it is closed, with no need to keep it. Closing it frees its widgets and their
/// handlers, and the application ends with its last window.
open class Window: Widget {
    private weak var content: Widget?

    /// Makes a hidden window around `content`, 900 by 700 pixels unless the screen is smaller.
    public init(_ application: Application, title: String, content: Widget) {
        self.content = content
        super.init(wrapping: gtk_application_window_new(application.pointer))
        gtk_application_window_set_show_menubar(cast(), 0)
        gtk_window_set_title(cast(), title)
        gtk_container_add(cast(), content.pointer)
        setDefaultSize(width: 900, height: 700)
    }

    /// The text in the title bar.
    public var title: String {
        get { String(copying: gtk_window_get_title(cast())) ?? "" }
        set { if newValue != title { gtk_window_set_title(cast(), newValue) } }
    }

    /// Sets the size at which the window opens, in pixels. It is reduced to fit the screen.
    public func setDefaultSize(width: Int, height: Int) {
        var room: GdkRectangle = GdkRectangle(x: 0, y: 0, width: .max, height: .max)
        let display: OpaquePointer = gtk_widget_get_display(pointer)
        if let monitor = gdk_display_get_primary_monitor(display)
            ?? gdk_display_get_monitor(display, 0)
        {
            gdk_monitor_get_workarea(monitor, &room)
        }
        gtk_window_set_default_size(
            cast(), max(1, min(gint(clamping: width), room.width)),
            max(1, min(gint(clamping: height), room.height)))
    }

    /// Shows the window in front of others. If nothing has the focus yet, the content gets it.
    public func present() {
        guard !isDestroyed else { return }
        if gtk_window_get_focus(cast()) == nil { content?.focus() }
        gtk_window_present(cast())
    }

    /// Closes the window, as its close button does.
    public func close() {
        guard !isDestroyed else { return }
        if gtk_widget_get_realized(pointer) != 0 { gtk_window_close(cast()) } else { destroy() }
    }
}
