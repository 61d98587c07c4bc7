import CGtk

/// A part of a text that leads somewhere.
package struct TextLink: Equatable, Sendable {
    package let range: Range<String.Index>
    package let uri: String

    package init(range: Range<String.Index>, uri: String) {
        self.range = range
        self.uri = uri
    }
}

extension Label {
    /// Shows text in which `links`, given in order, can be clicked. All of it stays plain text.
    package func show(_ text: String, links: [TextLink]) {
        guard !links.isEmpty else {
            self.text = text
            return
        }
        func escaped(_ part: some StringProtocol) -> String {
            String(taking: g_markup_escape_text(String(part), -1)) ?? ""
        }
        var markup: String = ""
        var done: String.Index = text.startIndex
        for link in links {
            markup += escaped(text[done..<link.range.lowerBound])
            markup += "<a href=\"\(escaped(link.uri))\">\(escaped(text[link.range]))</a>"
            done = link.range.upperBound
        }
        gtk_label_set_track_visited_links(cast(), 0)
        gtk_label_set_markup(cast(), markup + escaped(text[done...]))
        // Links would otherwise take the focus from the label's row.
        canFocus = false
    }

    /// Reports a click on a link, which GTK then leaves alone.
    package func onLink(_ handler: @escaping (_ uri: String) -> Void) {
        connectEvent("activate-link") { uri in
            handler(String(cString: uri.assumingMemoryBound(to: CChar.self)))
            return true
        }
    }
}
