import Platform

/// A place, and the file by which it was reached, if one was opened.
struct PlaceVisit: Equatable, Sendable {
    private(set) var place: PhotoPlace
    var picture: BytePath?

    mutating func follow(_ moves: FolderMoves) {
        guard case .folder(let path, let all) = place else { return }
        place = .folder(moves.apply(to: path), withSubfolders: all)
        picture = picture.map(moves.apply)
    }

    func query(library: [BytePath], options: GridOptions) -> PhotoQuery {
        var query = PhotoQuery(
            folders: place.folder.map { [$0] } ?? library,
            includesSubfolders: place.includesSubfolders, options: options, including: picture)
        query.terms = place.collection?.terms ?? []
        return query
    }
}
