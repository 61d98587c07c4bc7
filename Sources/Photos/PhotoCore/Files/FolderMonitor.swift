import Dispatch
import Platform

/// Scans a folder and then follows it. One job runs at a time, so what it reports is never older
/// than what it reported before.
actor FolderMonitor: QueueActor {
    enum Event {
        /// A part of the first scan.
        case found([FileEntry])
        case scanEnded(isComplete: Bool)
        /// Later changes. Whatever was under `folders` and is not in `present` has gone too.
        case changed(present: [FileEntry], gone: [BytePath], folders: [BytePath])
    }

    private struct Changes {
        var files: Set<BytePath> = []
        /// Folders that came or went, and must be read again.
        var folders: Set<BytePath> = []
    }

    /// How long changes are gathered, so that a copy of many files is one report.
    private static let gatheringMilliseconds: Int = 80

    nonisolated let executor = QueueExecutor(label: "rowan.folder")
    private let scanner: FolderScanner
    private let report: @Sendable (Event) -> Void
    private var watcher: FolderWatcher?
    private var gathered: Changes?

    /// `stop` ends the first scan early.
    init(scanner: FolderScanner, stop: Cancellation, report: @escaping @Sendable (Event) -> Void) {
        self.scanner = scanner
        self.report = report
        send { $0.scan(until: stop) }
    }

    /// Looks at `files` now, for changes that must show even where nothing can be watched.
    nonisolated func check(_ files: [BytePath]) {
        send { $0.examine(Changes(files: Set(files))) }
    }

    private func scan(until stop: Cancellation) {
        watcher = FolderWatcher(queue: executor.queue) { [weak self] changes in
            self?.assumeIsolated { $0.gather(changes) }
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

    private func gather(_ changes: [FolderWatcher.Change]) {
        if gathered == nil {
            gathered = Changes()
            send(afterMilliseconds: Self.gatheringMilliseconds) { monitor in
                if let changes = monitor.gathered.take() { monitor.examine(changes) }
            }
        }
        for change in changes {
            switch change {
            case .file(let path): gathered?.files.insert(path)
            case .folder(let path): gathered?.folders.insert(path)
            case .overflow: gathered?.folders.insert(scanner.root)
            }
        }
    }

    private func examine(_ changes: Changes) {
        var present: [FileEntry] = scanner.entries(among: changes.files)
        let gone = Array(changes.files.subtracting(present.map(\.path)))
        for folder in changes.folders where scanner.enters(folder) {
            scanner.scan(folder, watcher: watcher) {
                present.append($0)
                return true
            }
        }
        report(.changed(present: present, gone: gone, folders: Array(changes.folders)))
    }
}
