import DataSources
import Dispatch
import PhotoMedia
import Platform

/// A stay in one folder: its library and its thumbnails. It can begin before there is a window.
@MainActor package final class BrowsedFolder {
    package let folder: PhotoFolder
    /// The picture to open, if the visit was to a file.
    package let picture: BytePath?
    /// Where the user left this folder.
    package let position: (path: BytePath, offset: Int)?
    package let thumbnails: ThumbnailQueue
    package private(set) var library: PhotoLibrary?
    /// The newest snapshot.
    package private(set) var snapshot: Snapshot = Snapshot()
    package var onSnapshot: (Snapshot) -> Void = { _ in }

    /// Visits a folder, or the folder of a file.
    package init(to target: BytePath, preferences: PhotoPreferences, caches: PhotoCaches)
        throws(SystemError)
    {
        picture = target.status()?.isRegular == true ? target : nil
        folder = try PhotoFolder(picture?.parent ?? target, caches: caches)
        let isReturn: Bool = picture == nil && folder.path == preferences.recentFolders.first
        position = isReturn ? preferences.position : nil
        thumbnails = ThumbnailQueue(cache: folder.caches.thumbnails)
        let side: Int = preferences.tileSide
        library = PhotoLibrary(folder, options: preferences.options, including: picture) {
            [weak self, thumbnails, picture, start = position?.path] snapshot in
            if picture == nil {
                thumbnails.anticipate(Self.firstScreen(of: snapshot, from: start), side: side)
            }
            DispatchQueue.main.async {
                self?.snapshot = snapshot
                self?.onSnapshot(snapshot)
            }
        }
    }

    /// Where to go when no folder was named: the last one, else Pictures, if either is there.
    package static func defaultFolder(_ preferences: PhotoPreferences) -> BytePath? {
        (preferences.recentFolders.prefix(1) + [BytePath(Folders.pictures)]).first(
            where: \.isFolder)
    }

    /// Stops all work.
    package func end() {
        (library, onSnapshot) = (nil, { _ in })
        thumbnails.onReady { _ in }
        thumbnails.want(visible: [], side: 0)
    }

    private nonisolated static func firstScreen(of snapshot: Snapshot, from path: BytePath?)
        -> [Photo]
    {
        let start: IndexPath? =
            path.map { path in snapshot.indexPath { $0.path == path } } ?? snapshot.first
        guard let start, let first: Photo = snapshot[start] else { return [] }
        return [first] + snapshot.photos(beyond: start, forwards: true, count: 23)
    }
}
