import Platform

/// Why the grid has no tiles.
package enum Emptiness: Equatable, Sendable {
    case noPlace
    case noResults
    case noPictures(PhotoPlace)
    case away(PhotoPlace)

    package var title: String {
        switch self {
        case .noPlace: tr("Browse Your Pictures")
        case .noResults: tr("No Results")
        case .noPictures: tr("No Pictures")
        case .away: tr("Folder Not Found")
        }
    }

    package var advice: String {
        switch self {
        case .noPlace: tr("Open a folder, or drop one here.\nNothing is imported or changed.")
        case .noResults:
            tr("Try a wider filter, or a name, a tag, a camera or a date such as 2024-07.")
        case .noPictures(.collection(.picks)):
            tr("Press P on a picture of your library to pick it.")
        case .noPictures(.collection(.tag)):
            tr("No picture of your library’s folders has this tag.")
        case .noPictures(.collection(.search)):
            tr("This search finds none in your library’s folders.")
        case .noPictures(.timeline):
            tr("There are none in your library’s folders.\nOpen another folder, or drop one here.")
        case .noPictures(let place) where !place.includesSubfolders:
            tr("There are none in “%s” itself.", place.title)
        case .noPictures(let place):
            tr("There are none in “%s”.\nOpen another folder, or drop one here.", place.title)
        case .away(let place): tr("“%s” was moved, or its drive is not plugged in.", place.title)
        }
    }
}
