import Dispatch
import PhotoMedia
import Platform
import Synchronization

/// The reading of one picture's metadata.
struct DateJob: Sendable {
    struct Reading: Sendable {
        let job: DateJob
        /// Nil if the file could not be read just now, or is no longer the one that was meant.
        let metadata: PhotoMetadata?
        /// Set if the file is not as the catalog has it. No watch need have seen that.
        var change: FolderWatcher.Change?
    }

    let id: Tile.ID
    let seal: UInt32
    let folder: BytePath
    let name: DiskFile.Name
    var sidecars: [DiskFile.Name] = []

    func read() -> Reading {
        let metadata = PhotoMetadata(
            reading: folder.appending(name), sidecars: sidecars.map(folder.appending))
        // Another file may have taken the name, and an item keeps its metadata when it is moved.
        switch DiskFile.find(name, sidecars: sidecars, in: folder) {
        case .file(let file) where file.seal == seal: return Reading(job: self, metadata: metadata)
        case .unknown: return Reading(job: self, metadata: nil)
        case .file, .none:
            return Reading(job: self, metadata: nil, change: .file(folder.appending(name)))
        }
    }
}

extension DateJob {
    init(_ record: FileRecord, in folder: BytePath) {
        self.init(
            id: record.id, seal: record.file.seal, folder: folder, name: record.file.name,
            sidecars: record.file.sidecars)
    }

    /// The readings that are done within a second. A decoder that hangs holds the caller up no longer.
    static func readBriefly(_ jobs: [DateJob]) -> [Reading] {
        guard !jobs.isEmpty else { return [] }
        let readings = Mutex<[Reading]>([])
        let done = DispatchSemaphore(value: 0)
        let waiting = Cancellation()
        Workers.start(.viewer) {
            for job in jobs where !waiting.isCancelled {
                let reading: Reading = job.read()
                readings.withLock { $0.append(reading) }
            }
            done.signal()
        }
        _ = done.wait(timeout: .now() + .seconds(1))
        waiting.cancel()
        return readings.withLock { $0 }
    }
}
