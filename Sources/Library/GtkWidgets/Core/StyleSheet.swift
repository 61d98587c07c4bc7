import CGtk

@MainActor
package enum StyleSheet {
    /// Applies CSS to every window. GTK warns about any rule that it can't parse.
    package static func add(_ css: [UInt8]) {
        let provider: Object = Object(taking: gtk_css_provider_new())
        gtk_css_provider_load_from_data(
            provider.cast(), String(decoding: css, as: UTF8.self), -1, nil)
        gtk_style_context_add_provider_for_screen(
            gdk_screen_get_default(), provider.opaque,
            guint(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
    }
}
