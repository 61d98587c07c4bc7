import Dispatch
import Glibc

/// Reports what changes in the folders it was given, a short while after, through inotify.
/// It is used only on its queue.
final class FolderWatcher: @unchecked Sendable {
    struct Changes {
        var files: Set<BytePath> = []
        /// Folders that came or went, and must be read again.
        var folders: Set<BytePath> = []
    }

    private static let events: Int32 =
        IN_CREATE | IN_CLOSE_WRITE | IN_ATTRIB | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO
        | IN_DELETE_SELF | IN_MOVE_SELF

    private let root: BytePath
    private let queue: DispatchQueue
    private let report: (Changes) -> Void
    private let descriptor: Int32
    private let source: any DispatchSourceRead
    private var folders: [Int32: BytePath] = [:]
    private var pending: Changes?

    /// Nil when the system has no watches to spare.
    init?(root: BytePath, queue: DispatchQueue, report: @escaping (Changes) -> Void) {
        let descriptor: Int32 = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        guard descriptor >= 0 else { return nil }
        self.root = root
        self.queue = queue
        self.report = report
        self.descriptor = descriptor
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
        source.setEventHandler { [weak self] in self?.readEvents() }
        source.setCancelHandler { close(descriptor) }
        source.activate()
    }

    deinit { source.cancel() }

    func watch(_ folder: BytePath) {
        let watch: Int32 = folder.withCString {
            inotify_add_watch(descriptor, $0, UInt32(Self.events))
        }
        if watch >= 0 { folders[watch] = folder }
    }

    private func readEvents() {
        var buffer: [UInt8] = [UInt8](repeating: 0, count: 1 << 16)
        let count: Int = read(descriptor, &buffer, buffer.count)
        var offset: Int = 0
        while offset < count {
            let event: inotify_event = buffer.withUnsafeBytes {
                $0.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
            }
            let start: Int = offset + MemoryLayout<inotify_event>.size
            offset = start + Int(event.len)
            note(event, name: buffer[start..<offset].prefix { $0 != 0 })
        }
    }

    private func note(_ event: inotify_event, name: ArraySlice<UInt8>) {
        let mask: Int32 = Int32(truncatingIfNeeded: event.mask)
        if pending == nil {
            pending = Changes()
            queue.asyncAfter(deadline: .now() + .milliseconds(80)) { [weak self] in self?.flush() }
        }
        if mask & IN_Q_OVERFLOW != 0 { pending?.folders.insert(root) }
        guard let folder: BytePath = folders[event.wd] else { return }
        if mask & IN_IGNORED != 0 {
            folders[event.wd] = nil
        } else if name.isEmpty {
            if mask & IN_ATTRIB == 0 { pending?.folders.insert(folder) }
        } else if mask & IN_ISDIR != 0 {
            pending?.folders.insert(folder.appending(name))
        } else {
            pending?.files.insert(folder.appending(name))
        }
    }

    private func flush() {
        guard let changes: Changes = pending else { return }
        pending = nil
        report(changes)
    }
}
