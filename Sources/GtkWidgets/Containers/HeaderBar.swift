import CGtk

/// A title bar that holds controls. Its title is its window's.
package final class HeaderBar: Widget {
    package init() {
        super.init(wrapping: gtk_header_bar_new())
        gtk_header_bar_set_show_close_button(cast(), 1)
    }

    package var subtitle: String? {
        get { copyString(gtk_header_bar_get_subtitle(cast())) }
        set { if newValue != subtitle { gtk_header_bar_set_subtitle(cast(), newValue) } }
    }

    /// Adds a control at the start, after those already there.
    package func addToStart(_ child: Widget) { gtk_header_bar_pack_start(cast(), child.pointer) }

    /// Adds a control at the end, nearer the title than those already there.
    package func addToEnd(_ child: Widget) { gtk_header_bar_pack_end(cast(), child.pointer) }

    /// Shows a widget in place of the title, or the title again.
    package func setTitleWidget(_ widget: Widget?) {
        gtk_header_bar_set_custom_title(cast(), widget?.pointer)
    }
}
