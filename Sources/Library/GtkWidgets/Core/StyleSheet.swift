import CGtk

/// The program's own CSS.
@MainActor
public enum StyleSheet {
    /// Applies rules to every window, over those of the theme, from now on. GTK warns about any
    /// that it can't parse. Call it once the application has started.
    public static func add(_ css: String) {
        let provider: Object = Object(taking: gtk_css_provider_new())
        gtk_css_provider_load_from_data(provider.cast(), css, -1, nil)
        gtk_style_context_add_provider_for_screen(
            gdk_screen_get_default(), provider.opaque,
            guint(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
    }
}
