import Dispatch
import Glibc
import Synchronization

/// Reports what changes in the folders that it was given, through inotify.
package final class FolderWatcher: Sendable {
    package enum Change: Hashable, Sendable {
        /// A file in a watched folder was made, written, moved or deleted.
        case file(BytePath)
        /// A watched folder, or a folder in one, came or went.
        case folder(BytePath)
        /// A watched folder was deleted, as against moved or unmounted.
        case deleted(BytePath)
        /// So much happened that the kernel dropped events.
        case overflow
    }

    package enum Outcome: Sendable {
        case watched
        /// The user's limit of watches has been reached.
        case noneToSpare
        case failed
    }

    private struct State {
        /// A folder has one watch, under however many paths it is known.
        var folders: [Int32: [BytePath]] = [:]
        var watches: [BytePath: Int32] = [:]
        var source: (any DispatchSourceRead)?
    }

    private static let usualEvents: Int32 =
        IN_CREATE | IN_CLOSE_WRITE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_DELETE_SELF
        | IN_MOVE_SELF

    private let descriptor: Int32
    private let events: Int32
    private let state: Mutex<State> = Mutex(State())

    /// Nil when the system has no watches to spare. `report` is called on `queue`.
    ///
    /// - Parameter everyWrite: Whether to report writes to a file that stays open, as a database
    ///   does, in place of changes to a file's times and permissions.
    package init?(
        everyWrite: Bool = false, queue: DispatchQueue,
        report: @escaping @Sendable ([Change]) -> Void
    ) {
        let descriptor: Int32 = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        guard descriptor >= 0 else { return nil }
        self.descriptor = descriptor
        events = Self.usualEvents | (everyWrite ? IN_MODIFY : IN_ATTRIB)
        state.withLock { state in
            let source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
            source.setEventHandler { [weak self] in
                if let changes = self?.readChanges(), !changes.isEmpty { report(changes) }
            }
            source.setCancelHandler { close(descriptor) }
            source.activate()
            state.source = source
        }
    }

    deinit { state.withLock { $0.source?.cancel() } }

    /// Says whether the folder is now watched. Watching it again does no harm.
    @discardableResult
    package func watch(_ folder: BytePath) -> Bool { add(folder) == .watched }

    package func add(_ folder: BytePath) -> Outcome {
        state.withLock { state in
            let watch: Int32 = folder.withCString {
                inotify_add_watch(descriptor, $0, UInt32(events))
            }
            guard watch >= 0 else { return errno == ENOSPC ? .noneToSpare : .failed }
            if state.watches[folder] != watch {
                remove(folder, from: &state)
                state.watches[folder] = watch
                state.folders[watch, default: []].append(folder)
            }
            return .watched
        }
    }

    /// Gives the folder's watch back to the system, unless another path needs it.
    package func remove(_ folder: BytePath) { state.withLock { remove(folder, from: &$0) } }

    private func remove(_ folder: BytePath, from state: inout State) {
        guard let watch: Int32 = state.watches.removeValue(forKey: folder) else { return }
        state.folders[watch]?.removeAll { $0 == folder }
        guard state.folders[watch]?.isEmpty == true else { return }
        state.folders[watch] = nil
        inotify_rm_watch(descriptor, watch)
    }

    /// Takes what has happened and has not been reported yet. Call it on the watcher's queue.
    package func takeUnreported() -> [Change] { readChanges(bytes: 1 << 20) }

    private func readChanges(bytes: Int = 1 << 14) -> [Change] {
        var buffer = [UInt8](repeating: 0, count: bytes)
        let count: Int = read(descriptor, &buffer, buffer.count)
        var changes: [Change] = []
        var offset: Int = 0
        while offset < count {
            let event: inotify_event = buffer.withUnsafeBytes {
                $0.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
            }
            let start: Int = offset + MemoryLayout<inotify_event>.size
            offset = start + Int(event.len)
            let name: ArraySlice<UInt8> = buffer[start..<offset].prefix { $0 != 0 }
            changes += self.changes(for: event, name: name)
        }
        return changes
    }

    private func changes(for event: inotify_event, name: ArraySlice<UInt8>) -> [Change] {
        let mask = Int32(truncatingIfNeeded: event.mask)
        if mask & IN_Q_OVERFLOW != 0 { return [.overflow] }
        if mask & IN_IGNORED != 0 {
            state.withLock { state in
                for folder in state.folders.removeValue(forKey: event.wd) ?? [] {
                    state.watches[folder] = nil
                }
            }
            return []
        }
        return state.withLock { $0.folders[event.wd] ?? [] }.compactMap { folder in
            if mask & IN_DELETE_SELF != 0 { return .deleted(folder) }
            if name.isEmpty { return mask & IN_ATTRIB == 0 ? .folder(folder) : nil }
            let path: BytePath = folder.appending(name)
            return mask & IN_ISDIR != 0 ? .folder(path) : .file(path)
        }
    }
}
