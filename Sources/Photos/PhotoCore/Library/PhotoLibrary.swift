import Dispatch
import PhotoMedia
import Platform

/// One open folder: scans it, reads dates, follows changes, and gives a new snapshot now and
/// then. All of that happens on its own queue, which alone touches its variables.
package final class PhotoLibrary: @unchecked Sendable {
    private let queue: DispatchQueue = DispatchQueue(label: "rowan.library")
    private let stopping: Cancellation = Cancellation()
    private let publish: @Sendable (Snapshot) -> Void
    private let index: PhotoIndex
    private var monitor: FolderMonitor?
    private var reader: MetadataReader?
    private var contents: FolderContents
    /// What the index knows of files that the scan has not met yet.
    private var records: [BytePath: PhotoIndex.Record] = [:]
    private var snapshot: Snapshot = Snapshot()
    private var isScanning: Bool = true
    private var unread: Set<Photo.ID> = []
    /// When the next snapshot is due, if one is.
    private var due: DispatchTime?
    /// The wait before late results are shown. It grows, so that a long scan redraws seldom.
    private var pause: Double = 0.15

    /// Starts at once. `publish` is called on the library's queue. `picture` is in the first
    /// snapshot, even if the scan would skip it.
    package init(
        _ folder: PhotoFolder, options: GridOptions, including picture: BytePath? = nil,
        publish: @escaping @Sendable (Snapshot) -> Void
    ) {
        self.publish = publish
        contents = FolderContents(root: folder.path)
        index = PhotoIndex(folder: folder.caches.indexFolder)
        snapshot.options = options
        queue.async { [self] in
            if let picture, let status = picture.status() {
                _ = contents.add(
                    FileEntry(path: picture, stamp: FileStamp(status)),
                    metadata: PhotoMetadata(reading: picture))
                publishNow()
            }
            reader = MetadataReader { [weak self] results in self?.later { $0.addMetadata(results) }
            }
            monitor = FolderMonitor(scanner: folder.scanner, stop: stopping) { [weak self] event in
                self?.later { $0.handle(event) }
            }
            schedule(after: pause)
            records = index.records(under: folder.path)
        }
    }

    deinit {
        stopping.cancel()
        reader?.stop()
    }

    package func arrange(_ options: GridOptions) {
        later {
            $0.snapshot.options = options
            $0.revise()
        }
    }

    /// Reads the dates of `photos` before others.
    package func hurry(_ photos: [Photo]) { later { $0.reader?.hurry(photos) } }

    /// Looks at files that this program has just moved.
    package func check(_ files: [BytePath]) { later { $0.monitor?.check(files) } }

    /// Ends the scan and the reading of dates, keeping what has been found.
    package func stop() {
        stopping.cancel()
        later {
            $0.reader?.stop()
            $0.unread = []
            $0.revise()
        }
    }

    private func later(_ work: @escaping @Sendable (PhotoLibrary) -> Void) {
        queue.async { [weak self] in self.map(work) }
    }

    private func handle(_ event: FolderMonitor.Event) {
        switch event {
        case .found(let files):
            for file in files {
                let record: PhotoIndex.Record? = records.removeValue(forKey: file.path)
                _ = contents.add(
                    file, metadata: record?.stamp == file.stamp ? record?.metadata : nil)
            }
            schedule(after: pause)
        case .scanEnded(let isComplete):
            isScanning = false
            if !stopping.isCancelled {
                unread = Set(contents.photos.values.lazy.filter { $0.metadata == nil }.map(\.id))
            }
            publishNow()
            reader?.read(contents.sorted.filter { unread.contains($0.id) })
            if isComplete { index.update(removing: Array(records.keys)) }
            records = [:]
        case .changed(let present, let gone, let folders):
            applyChanges(present: present, gone: gone, folders: folders)
        }
    }

    private func applyChanges(present: [FileEntry], gone: [BytePath], folders: [BytePath]) {
        let kept: Set<BytePath> = Set(present.map(\.path))
        let suspects: [BytePath] =
            folders.isEmpty
            ? gone : gone + contents.photos.keys.filter { folders.contains(where: $0.isInside) }
        let removed: [Photo] = Set(suspects).subtracting(kept).compactMap { contents.photos[$0] }
        for photo in removed {
            contents.remove(photo.path)
            unread.remove(photo.id)
        }
        let news: [FileEntry] = present.filter { contents.photos[$0.path]?.stamp != $0.stamp }
        let renames: Renames = Renames(gone: removed, come: news)
        let changed: [Photo] = news.compactMap {
            // A few files are read at once, so that each appears at its right date.
            contents.add(
                $0, metadata: news.count > 256 ? nil : PhotoMetadata(reading: $0.path),
                former: renames.former($0))
        }
        guard !removed.isEmpty || !changed.isEmpty else { return }
        let waiting: [Photo] = changed.filter { $0.metadata == nil }
        unread.subtract(changed.map(\.id))
        unread.formUnion(waiting.map(\.id))
        reader?.read(waiting)
        index.update(storing: changed, removing: removed.map(\.path))
        revise()
    }

    private func addMetadata(_ results: MetadataReader.Results) {
        var read: [Photo] = []
        for (photo, metadata) in results where contents.photos[photo.path] == photo {
            unread.remove(photo.id)
            let file: FileEntry = FileEntry(path: photo.path, stamp: photo.stamp)
            if let dated: Photo = contents.add(file, metadata: metadata) { read.append(dated) }
        }
        index.update(storing: read)
        schedule(after: unread.isEmpty ? 0 : pause)
    }

    private func revise() {
        snapshot.revision += 1
        schedule(after: 0)
    }

    private func schedule(after seconds: Double) {
        let time: DispatchTime = .now() + seconds
        if let due, due <= time { return }
        due = time
        queue.asyncAfter(deadline: time) { [weak self] in
            if self?.due == time { self?.publishNow() }
        }
    }

    private func publishNow() {
        due = nil
        pause = min(1, pause * 1.6)
        snapshot.sections = contents.arrange(snapshot.options)
        snapshot.total = contents.photos.count
        snapshot.progress =
            isScanning
            ? .scanning
            : unread.isEmpty ? .finished : .readingDates(done: snapshot.total - unread.count)
        publish(snapshot)
    }
}
