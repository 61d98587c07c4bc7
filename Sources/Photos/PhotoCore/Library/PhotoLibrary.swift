import Dispatch
import PhotoMedia
import Platform

/// One open folder: scans it, reads dates, follows changes, and gives a new snapshot now and
/// then. Dropping it ends all of that.
package actor PhotoLibrary: QueueActor {
    /// After about two minutes of failures, a date is left for the next time the folder is opened.
    private static let tryLimit: Int = 11

    package nonisolated let executor = QueueExecutor(label: "rowan.library")
    private let folder: PhotoFolder
    private let stopping = Cancellation()
    private let index: PhotoIndex
    private var publish: (@Sendable (Snapshot) -> Void)?
    private var monitor: FolderMonitor?
    private var reader: MetadataReader?
    private var contents: FolderContents
    /// What the index knows of files that the scan has not met yet.
    private var records: [BytePath: PhotoIndex.Record] = [:]
    private(set) var snapshot = Snapshot()
    private var isScanning: Bool = true
    private var unread: Set<Photo.ID> = []
    /// How often the metadata of each could not be read.
    private var failures: [Photo.ID: Int] = [:]
    /// When the next snapshot is due, if one is.
    private var due: DispatchTime?
    /// The wait in milliseconds before late results are shown. It grows, so that a long scan
    /// redraws seldom.
    private var pause: Int = 150

    package init(_ folder: PhotoFolder) {
        self.folder = folder
        contents = FolderContents(root: folder.path)
        index = PhotoIndex(folder: folder.caches.indexFolder)
    }

    /// Isolated, since closing the index waits for the disk.
    isolated deinit {
        stopping.cancel()
        reader?.stop()
    }

    /// `publish` is called on the library's queue. `picture` is in the first snapshot, even if the
    /// scan would skip it.
    package nonisolated func start(
        options: GridOptions, including picture: BytePath? = nil,
        publish: @escaping @Sendable (Snapshot) -> Void
    ) {
        later { library in
            library.publish = publish
            library.snapshot.options = options
            if let picture { library.showAtOnce(picture) }
            library.scan()
        }
    }

    package nonisolated func arrange(_ options: GridOptions) {
        later { library in
            library.snapshot.options = options
            library.revise()
        }
    }

    /// Reads the dates of `photos` before others.
    package nonisolated func hurry(_ photos: [Photo]) { later { $0.reader?.hurry(photos) } }

    /// Looks at files that this program has just moved.
    package nonisolated func check(_ files: [BytePath]) { later { $0.monitor?.check(files) } }

    /// Ends the scan and the reading of dates, keeping what has been found.
    package nonisolated func stop() {
        stopping.cancel()
        later { library in
            library.reader?.stop()
            library.unread = []
            library.revise()
        }
    }

    /// Like `send`, but jobs that wait don't keep the library, and so a long scan, going.
    private nonisolated func later(_ job: @escaping @Sendable (isolated PhotoLibrary) -> Void) {
        executor.queue.async { [weak self] in self?.assumeIsolated(job) }
    }

    private func showAtOnce(_ picture: BytePath) {
        guard let status = picture.status() else { return }
        let file = FileEntry(path: picture, stamp: FileStamp(status))
        _ = contents.add(file, metadata: PhotoMetadata(reading: picture))
        publishNow()
    }

    private func scan() {
        reader = MetadataReader { [weak self] results in self?.later { $0.addMetadata(results) } }
        monitor = FolderMonitor(scanner: folder.scanner, stop: stopping) { [weak self] event in
            self?.later { $0.handle(event) }
        }
        schedule(after: pause)
        records = index.records(under: folder.path)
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
        let unreadBefore: Int = unread.count
        var read: [Photo] = []
        var failed: [Photo] = []
        for (photo, metadata) in results where contents.photos[photo.path] == photo {
            unread.remove(photo.id)
            if metadata == nil { failed.append(photo) }
            let file = FileEntry(path: photo.path, stamp: photo.stamp)
            if let dated: Photo = contents.add(file, metadata: metadata) { read.append(dated) }
        }
        index.update(storing: read)
        retryLater(failed)
        guard !read.isEmpty || unread.count != unreadBefore else { return }
        schedule(after: unread.isEmpty ? 0 : pause)
    }

    private func retryLater(_ photos: [Photo]) {
        for photo in photos { failures[photo.id, default: 0] += 1 }
        for (count, group) in Dictionary(grouping: photos, by: { failures[$0.id, default: 0] })
        where count < Self.tryLimit {
            send(afterMilliseconds: Retry.milliseconds(afterFailures: count)) { library in
                if !library.stopping.isCancelled { library.reader?.read(group) }
            }
        }
    }

    private func revise() {
        snapshot.revision += 1
        schedule(after: 0)
    }

    private func schedule(after milliseconds: Int) {
        let time: DispatchTime = .now() + .milliseconds(milliseconds)
        if let due, due <= time { return }
        due = time
        send(afterMilliseconds: milliseconds) { if $0.due == time { $0.publishNow() } }
    }

    private func publishNow() {
        due = nil
        pause = min(1000, pause * 8 / 5)
        snapshot.sections = contents.arrange(snapshot.options)
        snapshot.total = contents.photos.count
        snapshot.progress =
            isScanning
            ? .scanning
            : unread.isEmpty ? .finished : .readingDates(done: snapshot.total - unread.count)
        publish?(snapshot)
        // The program may end without waiting for this queue, which would leave a log to replay.
        if snapshot.progress == .finished { index.close() }
    }
}
