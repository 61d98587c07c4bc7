/// A web or mail address in a title or in notes. No other kind is ever made a link.
package struct Link: Equatable, Sendable {
    /// Longer notes are searched only this far.
    private static let mostBytesSearched: Int = 100_000

    /// Where it stands in the text.
    package let range: Range<String.Index>
    /// It starts with `http://`, `https://` or `mailto:`.
    package let uri: String

    package static func all(in text: String) -> [Link] {
        // Every address has a dot or a colon before its end, and most titles have none.
        let start = Substring(text.utf8.prefix(mostBytesSearched))
        guard start.utf8.dropLast().contains(where: { ".:".utf8.contains($0) }) else { return [] }
        return start.split { $0.isWhitespace || "<>\"“”".contains($0) }.compactMap(Link.init)
    }

    private init?(in word: Substring) {
        // Markdown puts the address after its text, as in “[Rowan](https://…)”.
        let opening: Substring = word.firstRange(of: "](").map { word[$0.upperBound...] } ?? word
        let address: Substring = Self.withoutClosing(opening.drop { "([{'‘*".contains($0) })
        let lowered: String = address.lowercased()
        range = address.startIndex..<address.endIndex
        if let scheme = ["https://", "http://"].first(where: lowered.hasPrefix) {
            guard address.count > scheme.count else { return nil }
            uri = String(address)
        } else if lowered.hasPrefix("www."), Self.isHost(address.prefix { $0 != "/" }.dropFirst(4))
        {
            uri = "https://" + address
        } else {
            // Whatever follows a mail address could attach a file, so only the address counts.
            let mailbox: Substring = lowered.hasPrefix("mailto:") ? address.dropFirst(7) : address
            guard Self.isMailbox(mailbox) else { return nil }
            uri = "mailto:" + mailbox
        }
    }

    /// Without the sentence's punctuation, and without brackets that the address didn't open.
    private static func withoutClosing(_ word: Substring) -> Substring {
        var address: Substring = word
        var unopened: Int = word.count { $0 == ")" } - word.count { $0 == "(" }
        while let last = address.last, ".,;:!?'’]}*".contains(last) || (last == ")" && unopened > 0)
        {
            if address.removeLast() == ")" { unopened -= 1 }
        }
        return address
    }

    private static func isMailbox(_ text: Substring) -> Bool {
        let parts: [Substring] = text.split(separator: "@", omittingEmptySubsequences: false)
        return parts.count == 2 && !parts[0].isEmpty && isHost(parts[1])
            && parts[0].allSatisfy { $0.isLetter || $0.isNumber || "._+-'".contains($0) }
    }

    private static func isHost(_ text: Substring) -> Bool {
        let labels: [Substring] = text.split(separator: ".", omittingEmptySubsequences: false)
        return labels.count > 1 && labels[labels.count - 1].allSatisfy(\.isLetter)
            && labels.allSatisfy { label in
                !label.isEmpty && label.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" }
            }
    }
}
