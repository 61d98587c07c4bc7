import Dispatch
import PhotoMedia
import Platform
import Synchronization

/// Opens a folder away from the main thread, as a drive may take long to answer. Dropping the
/// request drops its outcome.
@MainActor package final class FolderRequest {
    /// A success is nil when no folder was named and there is no default one.
    package typealias Outcome = Result<BrowsedFolder?, SystemError>

    private nonisolated let outcome = Mutex<Outcome?>(nil)
    private var handler: ((Outcome) -> Void)?

    /// With no `target`, it opens the last folder, else Pictures.
    package init(for target: BytePath?, preferences: PhotoPreferences, caches: PhotoCaches) {
        PhotoFolder.prepareForWorkers()
        let remembered = BrowsedFolder.Remembered(
            lastFolder: preferences.recentFolders.first, position: preferences.position,
            options: preferences.options, tileSide: preferences.tileSide)
        DispatchQueue.global().async { [weak self] in
            let opened = Outcome { () throws(SystemError) in
                guard let path = target ?? Self.defaultFolder(last: remembered.lastFolder) else {
                    return nil
                }
                return try BrowsedFolder(path, remembered: remembered, caches: caches)
            }
            self?.outcome.withLock { $0 = opened }
            DispatchQueue.main.async { self?.deliver() }
        }
    }

    /// Calls `handler` once: now if the folder is open, so that a window's first frame has it.
    package func whenDone(_ handler: @escaping (Outcome) -> Void) {
        self.handler = handler
        deliver()
    }

    private func deliver() {
        guard let handler, let opened = outcome.withLock({ $0.take() }) else { return }
        handler(opened)
    }

    private nonisolated static func defaultFolder(last: BytePath?) -> BytePath? {
        if let last, last.isFolder { return last }
        let pictures = BytePath(Folders.pictures)
        return pictures.isFolder ? pictures : nil
    }
}
