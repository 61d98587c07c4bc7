import DataSources
import Dispatch
import PhotoMedia
import Platform

/// The folder that a window shows: its library and its thumbnails. A `FolderRequest` makes it,
/// perhaps before there is a window, and dropping it stops all work.
@MainActor package final class BrowsedFolder {
    /// What the preferences said, in a form that another thread can use.
    struct Remembered: Sendable {
        let lastFolder: BytePath?
        let position: (path: BytePath, offset: Int)?
        let options: GridOptions
        let tileSide: Int
    }

    package let folder: PhotoFolder
    /// The picture to open, if a file was named.
    package let picture: BytePath?
    /// Where the user left this folder.
    package let position: (path: BytePath, offset: Int)?
    /// The options that the library was started with.
    package let firstOptions: GridOptions
    package let thumbnails: ThumbnailQueue
    package let library: PhotoLibrary
    /// The newest snapshot.
    package private(set) var snapshot = Snapshot()
    package var snapshotHandler: (@MainActor (Snapshot) -> Void)?

    /// Opens a folder, or the folder of a file. It waits for the disk.
    nonisolated init(_ target: BytePath, remembered: Remembered, caches: PhotoCaches)
        throws(SystemError)
    {
        let picture: BytePath? = target.status()?.isRegular == true ? target : nil
        let folder = try PhotoFolder(picture?.parent ?? target, caches: caches)
        let isReturn: Bool = picture == nil && folder.path == remembered.lastFolder
        self.picture = picture
        self.folder = folder
        position = isReturn ? remembered.position : nil
        firstOptions = remembered.options
        thumbnails = ThumbnailQueue(cache: caches.thumbnails)
        library = PhotoLibrary(folder)
        library.start(options: remembered.options, including: picture) {
            [weak self, weak thumbnails, start = position?.path] snapshot in
            if picture == nil {
                thumbnails?.anticipate(
                    Self.firstScreen(of: snapshot, from: start), side: remembered.tileSide)
            }
            DispatchQueue.main.async {
                self?.snapshot = snapshot
                self?.snapshotHandler?(snapshot)
            }
        }
    }

    // The workers keep the queue for as long as it has work.
    deinit { thumbnails.want(visible: [], side: 0) }

    private nonisolated static func firstScreen(of snapshot: Snapshot, from path: BytePath?)
        -> [Photo]
    {
        let start: IndexPath? =
            path.map { path in snapshot.indexPath { $0.path == path } } ?? snapshot.first
        guard let start, let first: Photo = snapshot[start] else { return [] }
        return [first] + snapshot.photos(beyond: start, forwards: true, count: 23)
    }
}
