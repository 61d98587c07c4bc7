import CGtk

/// Files that were dropped on a view.
public struct FileDrop: Equatable, Sendable {
    /// What was dropped: files, but also links from a browser.
    public let uris: [String]
    /// Where they landed.
    public let position: DropPosition

    /// The paths of the local files among ``uris``, but for one whose name is not UTF-8.
    public var paths: [String] {
        uris.compactMap { uri in
            guard let path = g_filename_from_uri(uri, nil, nil) else { return nil }
            defer { g_free(path) }
            return String(validatingCString: path)
        }
    }
}
