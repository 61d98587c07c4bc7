import Platform

/// What the window shows.
package enum PhotoPlace: Hashable, Sendable {
    /// The pictures of all the library's folders.
    case timeline
    case folder(BytePath, withSubfolders: Bool)
    case drive(PluggedDrive)
    case collection(PhotoCollection)

    /// Nil for the timeline and a collection.
    package var folder: BytePath? {
        switch self {
        case .timeline, .collection: nil
        case .folder(let path, _): path
        case .drive(let drive): drive.root
        }
    }

    package var collection: PhotoCollection? {
        if case .collection(let collection) = self { collection } else { nil }
    }

    package var includesSubfolders: Bool {
        if case .folder(_, let withSubfolders) = self { withSubfolders } else { true }
    }

    package var title: String {
        switch self {
        case .timeline: tr("Timeline")
        case .folder(let path, _): path.displayName
        case .drive(let drive): drive.name
        case .collection(let collection): collection.title
        }
    }
}
