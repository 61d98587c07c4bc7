import CGdkPixbuf
import Dispatch
import Glibc
import PhotoMedia
import Platform
import Synchronization

/// A folder that can be browsed, and what the commands do with one from start to end.
package struct PhotoFolder: Sendable {
    package let path: BytePath
    package let caches: PhotoCaches

    /// Throws unless `path` is a folder that can be read.
    package init(_ path: BytePath, caches: PhotoCaches) throws(SystemError) {
        let descriptor: Int32 = path.withCString { open($0, O_RDONLY | O_DIRECTORY | O_CLOEXEC) }
        guard descriptor >= 0 else {
            throw SystemError(errno: errno, context: tr("Can’t open “%s”", path.description))
        }
        close(descriptor)
        self.path = path
        self.caches = caches
        Self.prepareForWorkers()
    }

    /// A worker that registered this type would wait for GObject's class lock, which GTK holds
    /// while it starts and waits for the type: neither would go on.
    static func prepareForWorkers() { g_type_ensure(gdk_pixbuf_get_type()) }

    var scanner: FolderScanner { FolderScanner(root: path, thumbnails: caches.thumbnails.root) }

    package func files() -> [FileEntry] {
        var files: [FileEntry] = []
        scanner.scan(path) {
            files.append($0)
            return true
        }
        return files
    }

    /// Every picture with its metadata, in the grid's default order.
    package func photos(progress: @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in })
        -> [Photo]
    {
        let index: PhotoIndex = PhotoIndex(folder: caches.indexFolder)
        var records: [BytePath: PhotoIndex.Record] = index.records(under: path)
        var photos: [Photo] = []
        var unread: [FileEntry] = []
        for file in files() {
            if let record = records.removeValue(forKey: file.path), record.stamp == file.stamp {
                photos.append(Photo(file, metadata: record.metadata))
            } else {
                unread.append(file)
            }
        }
        let read: Mutex<[Photo]> = Mutex([])
        DispatchQueue.concurrentPerform(iterations: unread.count) { [unread] in
            let photo: Photo = Photo(unread[$0], metadata: PhotoMetadata(reading: unread[$0].path))
            read.withLock {
                $0.append(photo)
                progress($0.count, unread.count)
            }
        }
        index.update(storing: read.withLock { $0 }, removing: Array(records.keys))
        photos += read.withLock { $0 }
        GridOptions().sort(&photos)
        return photos
    }

    /// Puts the thumbnails of `files` in the shared cache, on every core. `report` is called for
    /// one file at a time.
    package func storeThumbnails(
        of files: [FileEntry], cancellation: Cancellation = Cancellation(),
        report: @Sendable (FileEntry, ThumbnailMaker.Outcome) -> Void
    ) {
        let maker: ThumbnailMaker = ThumbnailMaker(
            cache: caches.thumbnails, side: ThumbnailMaker.standardSide)
        let turn: Mutex<Void> = Mutex(())
        DispatchQueue.concurrentPerform(iterations: files.count) { index in
            guard !cancellation.isCancelled else { return }
            let outcome: ThumbnailMaker.Outcome = maker.store(files[index].path)
            turn.withLock { _ in report(files[index], outcome) }
        }
    }
}
