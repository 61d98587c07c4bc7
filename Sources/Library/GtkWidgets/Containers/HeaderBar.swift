import CGtk

/// A title bar that holds controls. Its title is its window's.
package final class HeaderBar: Squeezable {
    private static let type: GType = subclass(
        of: gtk_header_bar_get_type(), named: "RowanHeaderBar")

    package init() {
        super.init(wrapping: makeWidget(Self.type))
        gtk_header_bar_set_show_close_button(cast(), 1)
    }

    package var subtitle: String? {
        get { String(copying: gtk_header_bar_get_subtitle(cast())) }
        set { if newValue != subtitle { gtk_header_bar_set_subtitle(cast(), newValue) } }
    }

    /// Whether to leave out all of the desktop's window buttons but Close, for lack of room.
    package var isCompact: Bool = false {
        didSet {
            gtk_header_bar_set_decoration_layout(cast(), nil)
            guard isCompact else { return }
            let desktop: Object = Object(taking: g_object_ref(gtk_widget_get_settings(pointer)))
            let layout: String = desktop.text(of: "gtk-decoration-layout") ?? ""
            let closesAtStart: Bool = layout.prefix { $0 != ":" }.split(separator: ",").contains(
                "close")
            gtk_header_bar_set_decoration_layout(cast(), closesAtStart ? "close:" : ":close")
        }
    }

    /// Adds a control at the start, after those already there.
    package func addToStart(_ child: Widget) { gtk_header_bar_pack_start(cast(), child.pointer) }

    /// Adds a control at the end, nearer the title than those already there.
    package func addToEnd(_ child: Widget) { gtk_header_bar_pack_end(cast(), child.pointer) }
}
