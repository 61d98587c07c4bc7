import Platform

/// The user's library folders, what is known of them, and the drives that are plugged in.
struct LibraryFolders {
    var folders: [BytePath] = []
    var outline = Outline()
    var drives: [SidebarRow] = []
    var searches: [SavedPhotoSearch] = []
    /// The row by which the place was chosen, if it was. Several can stand for one place.
    var chosenRow: SidebarRow.ID?
    /// The library is told of the folders only after the first snapshot, which they would delay.
    var isFollowed: Bool = false

    var groups: [SidebarGroup] {
        // The last outline may still have a folder that has been removed.
        SidebarGroup.groups(
            of: folders.isEmpty ? Outline() : outline, searches: folders.isEmpty ? [] : searches,
            drives: drives)
    }

    /// The row that stands for a place, if it has one.
    func row(of place: PhotoPlace) -> SidebarRow.ID? {
        if let chosenRow { return chosenRow }
        if let collection: PhotoCollection = place.collection { return .collection(collection) }
        guard let path: BytePath = place.folder else { return .timeline }
        if case .drive = place { return .drive(path) }
        return folders.filter(path.isInside).max().map { .folder(path, root: $0) }
    }
}
