import CGtk

/// How a text can be wrapped without freezing the window.
///
/// Pango takes time by the square of a word's length to break it, and lays out a whole paragraph
/// again at each key.
enum Wrapping {
    case betweenWords, anywhere, never

    /// In bytes.
    private static let longestWord: Int = 500
    private static let longestParagraph: Int = 30_000

    init(for text: String) {
        self = .betweenWords
        var (word, paragraph): (Int, Int) = (0, 0)
        for byte in text.utf8 {
            paragraph = byte == UInt8(ascii: "\n") ? 0 : paragraph + 1
            word = byte == UInt8(ascii: "\n") || byte == UInt8(ascii: " ") ? 0 : word + 1
            if word > Self.longestWord { self = .anywhere }
            if paragraph > Self.longestParagraph {
                self = .never
                return
            }
        }
    }

    var mode: GtkWrapMode {
        switch self {
        case .betweenWords: GTK_WRAP_WORD_CHAR
        case .anywhere: GTK_WRAP_CHAR
        case .never: GTK_WRAP_NONE
        }
    }
}
