import CGLib

extension String {
    /// Copies a string that GLib allocated, and frees it.
    package init?(taking text: UnsafeMutablePointer<CChar>?) {
        guard let text else { return nil }
        self.init(cString: text)
        g_free(text)
    }

    /// Copies a string that GLib keeps.
    package init?(copying text: UnsafePointer<CChar>?) {
        guard let text else { return nil }
        self.init(cString: text)
    }
}
