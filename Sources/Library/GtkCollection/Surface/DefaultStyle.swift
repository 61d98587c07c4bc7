import CGtk

/// The few rules that a collection needs beyond the theme. A program's own CSS overrides them.
@MainActor
enum DefaultStyle {
    /// Transitions are off because a recycled row would fade from another item's highlight.
    private static let rules: String = """
        collection row, collection flowboxchild, collection check, collection radio {
            transition: none; }
        collection > list > row { padding: 0 12px; }
        collection > list > row.self-sizing { padding: 6px 12px; }
        collection > list > row.tree-row { padding-left: 4px; padding-right: 4px; }
        collection button.expander { min-width: 20px; min-height: 20px; padding: 0; border: none;
            color: inherit; transition: none; }
        collection > flowbox > flowboxchild { padding: 0; }
        collection > list, collection > flowbox { background: none; }
        collection > .section-header { background-color: @theme_base_color; }
        collection.drop-marker, collection.view.drop-marker {
            background-color: @theme_selected_bg_color; border: none; }
        collection.view.drop-outline { background-color: alpha(@theme_selected_bg_color, 0.15);
            border: 2px solid @theme_selected_bg_color; border-radius: 4px; }
        collection.view.slide-button { color: white; background-color: alpha(black, 0.65);
            border: 1px solid alpha(white, 0.4); border-radius: 16px; }
        collection.view.rubberband {
            background-color: alpha(@theme_selected_bg_color, 0.2);
            border: 1px solid @theme_selected_bg_color; }
        collection:drop(active) { box-shadow: none; }
        """

    /// GTK parses Adwaita's SVG check mark each time that a box is ticked, which takes as long as
    /// a whole scrolled frame. An icon is loaded once.
    private static let adwaitaRules: String = """
        collection check:checked:not(:indeterminate) {
            -gtk-icon-source: -gtk-icontheme("object-select-symbolic"); }
        """

    private static var isInstalled: Bool = false

    static func install() {
        guard !isInstalled else { return }
        isInstalled = true
        let provider: Object = Object(taking: gtk_css_provider_new())
        let settings: Object = Object(taking: g_object_ref(gtk_settings_get_default()))
        let load: () -> Void = {
            let extra: String = isAdwaita(settings) ? adwaitaRules : ""
            gtk_css_provider_load_from_data(provider.cast(), rules + extra, -1, nil)
        }
        load()
        settings.observe("gtk-theme-name", load)
        gtk_style_context_add_provider_for_screen(
            gdk_screen_get_default(), provider.opaque, guint(GTK_STYLE_PROVIDER_PRIORITY_SETTINGS))
    }

    private static func isAdwaita(_ settings: Object) -> Bool {
        let name: String? =
            g_getenv("GTK_THEME").map { String(cString: $0) } ?? settings.text(of: "gtk-theme-name")
        return name?.prefix { $0 != ":" && $0 != "-" } == "Adwaita"
    }
}
