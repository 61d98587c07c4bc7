import PhotoMedia
import Platform

/// The pictures under one header.
package struct PhotoSection: Identifiable, Sendable {
    package enum Key: Hashable, Sendable {
        case month(WallTime)
        case day(WallTime)
        case folder(BytePath)
        case all

        /// The header's text, where `root` is the folder being browsed.
        package func title(root: BytePath) -> String {
            switch self {
            // TRANSLATORS: a strftime pattern, as in “July 2018”.
            case .month(let time): time.formatted(tr("%OB %Y"))
            // TRANSLATORS: a strftime pattern, as in “Tuesday, 31 July 2018”.
            case .day(let time): time.formatted(tr("%A, %-e %B %Y"))
            case .folder(let path) where path != root:
                String(fileName: path.relative(to: root) ?? path.bytes)
            case .folder, .all: root.displayName
            }
        }
    }

    package let id: Key
    package var photos: [Photo]
}
