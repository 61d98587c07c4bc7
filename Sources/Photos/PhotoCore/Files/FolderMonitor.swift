import Dispatch

/// Scans a folder and then follows it. All of it happens on one queue, so what it reports is
/// never older than what it reported before.
final class FolderMonitor: @unchecked Sendable {
    enum Event {
        /// A part of the first scan.
        case found([FileEntry])
        case scanEnded(isComplete: Bool)
        /// Later changes. Whatever was under `folders` and is not in `present` has gone too.
        case changed(present: [FileEntry], gone: [BytePath], folders: [BytePath])
    }

    private let scanner: FolderScanner
    private let report: @Sendable (Event) -> Void
    private let queue: DispatchQueue = DispatchQueue(label: "rowan.folder")
    private var watcher: FolderWatcher?

    /// `stop` ends the first scan early.
    init(scanner: FolderScanner, stop: Cancellation, report: @escaping @Sendable (Event) -> Void) {
        self.scanner = scanner
        self.report = report
        queue.async { self.scan(until: stop) }
    }

    /// Looks at `files` now, for changes that must show even where nothing can be watched.
    func check(_ files: [BytePath]) {
        queue.async { self.follow(FolderWatcher.Changes(files: Set(files))) }
    }

    private func scan(until stop: Cancellation) {
        watcher = FolderWatcher(root: scanner.root, queue: queue) { [weak self] in
            self?.follow($0)
        }
        var batch: [FileEntry] = []
        var due: DispatchTime = .now()
        scanner.scan(scanner.root, watcher: watcher) { entry in
            batch.append(entry)
            if DispatchTime.now() >= due {
                report(.found(batch))
                batch = []
                due = .now() + .milliseconds(10)
            }
            return !stop.isCancelled
        }
        report(.found(batch))
        report(.scanEnded(isComplete: !stop.isCancelled))
    }

    private func follow(_ changes: FolderWatcher.Changes) {
        var present: [FileEntry] = []
        var gone: [BytePath] = []
        for path in changes.files {
            if let entry: FileEntry = scanner.entry(at: path) {
                present.append(entry)
            } else {
                gone.append(path)
            }
        }
        for folder in changes.folders where scanner.enters(folder) {
            scanner.scan(folder, watcher: watcher) {
                present.append($0)
                return true
            }
        }
        report(.changed(present: present, gone: gone, folders: Array(changes.folders)))
    }
}
