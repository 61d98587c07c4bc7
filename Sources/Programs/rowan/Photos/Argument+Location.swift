import Platform

extension Argument {
    /// The file that the word names. File managers pass a `file://` URI, and people a path.
    var location: BytePath {
        text.lowercased().hasPrefix("file:/") ? BytePath(uri: text) ?? path : path
    }
}
