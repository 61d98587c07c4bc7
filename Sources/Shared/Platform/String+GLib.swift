import CGLib

extension String {
    /// Copies a string that GLib allocated, and frees it.
    package init?(taking text: UnsafeMutablePointer<CChar>?) {
        guard let text else { return nil }
        self.init(cString: text)
        g_free(text)
    }

    /// Equal for names that differ only in letter case.
    package var caseFolded: String { String(taking: g_utf8_casefold(self, -1)) ?? self }

    /// Without letter case or accents, for searching and sorting.
    package var unaccented: String {
        var plain: String =
            String(taking: g_utf8_normalize(caseFolded, -1, G_NORMALIZE_ALL)) ?? self
        plain.unicodeScalars.removeAll { (0x300...0x36F).contains($0.value) }
        return plain
    }
}

extension Sequence<UInt8> {
    /// The bytes as C takes a path, which need not be UTF-8.
    package var cString: [CChar] { map { CChar(truncatingIfNeeded: $0) } + [0] }
}
