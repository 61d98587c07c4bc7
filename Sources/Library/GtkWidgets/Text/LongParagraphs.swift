import CGtk

/// Wraps those paragraphs of a text buffer more simply that would else freeze the window.
///
/// Pango takes time by the square of a word's length to break it, and lays out a whole paragraph
/// again at each key.
@MainActor
final class LongParagraphs {
    private enum Wrapping { case anywhere, never }

    private struct Paragraph {
        /// In Unicode scalars, as GTK counts.
        let characters: Range<Int>
        let wrapping: Wrapping
    }

    /// In bytes.
    private static let longestWord: Int = 1000
    private static let longestParagraph: Int = 30_000

    private let buffer: Object
    private var tags: [Wrapping: Object] = [:]
    private var tagged: [Wrapping] = []

    init(in buffer: Object) { self.buffer = buffer }

    var hasUnwrapped: Bool { tagged.contains(.never) }

    /// Call it after each change. Tagging makes GTK lay out all of the text again, so that is done
    /// only when the tags no longer fit.
    func update(for text: String) {
        let long: [Paragraph] = Self.find(in: text)
        if long.map(\.wrapping) == tagged && long.allSatisfy(isTagged) { return }
        tagged = long.map(\.wrapping)
        var (start, end) = (GtkTextIter(), GtkTextIter())
        gtk_text_buffer_get_bounds(buffer.cast(), &start, &end)
        gtk_text_buffer_remove_all_tags(buffer.cast(), &start, &end)
        for paragraph in long {
            start = iterator(at: paragraph.characters.lowerBound)
            end = iterator(at: paragraph.characters.upperBound)
            gtk_text_buffer_apply_tag(buffer.cast(), tag(paragraph.wrapping).cast(), &start, &end)
        }
    }

    /// A paragraph is wrapped as its first character says.
    private func isTagged(_ paragraph: Paragraph) -> Bool {
        var start: GtkTextIter = iterator(at: paragraph.characters.lowerBound)
        return gtk_text_iter_has_tag(&start, tag(paragraph.wrapping).cast()) != 0
    }

    private func iterator(at offset: Int) -> GtkTextIter {
        var iterator = GtkTextIter()
        gtk_text_buffer_get_iter_at_offset(buffer.cast(), &iterator, gint(offset))
        return iterator
    }

    private func tag(_ wrapping: Wrapping) -> Object {
        if let known: Object = tags[wrapping] { return known }
        let tag = Object(taking: gtk_text_tag_new(nil))
        let mode: GtkWrapMode = wrapping == .never ? GTK_WRAP_NONE : GTK_WRAP_CHAR
        tag.set("wrap-mode", to: .number(Int(mode.rawValue)))
        gtk_text_tag_table_add(gtk_text_buffer_get_tag_table(buffer.cast()), tag.cast())
        tags[wrapping] = tag
        return tag
    }

    private static func find(in text: String) -> [Paragraph] {
        var found: [Paragraph] = []
        var offset: Int = 0
        let bytes = Array(text.utf8)
        for line in bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false) {
            let length: Int = line.count { !UTF8.isContinuation($0) }
            if let wrapping: Wrapping = wrapping(for: line) {
                found.append(Paragraph(characters: offset..<offset + length, wrapping: wrapping))
            }
            offset += length + 1
        }
        return found
    }

    private static func wrapping(for line: ArraySlice<UInt8>) -> Wrapping? {
        if line.count <= longestWord { return nil }
        if line.count > longestParagraph { return .never }
        let words: [ArraySlice<UInt8>] = line.split(separator: UInt8(ascii: " "))
        return words.contains { $0.count > longestWord } ? .anywhere : nil
    }
}
