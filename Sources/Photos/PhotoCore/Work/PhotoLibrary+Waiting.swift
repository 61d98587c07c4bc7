import Dispatch
import PhotoMedia
import Platform
import Synchronization

/// For jobs, whose own queues may wait. Never call these on the main thread.
extension PhotoLibrary {
    /// With all their companions, a batch at a time so that the window's questions come in between.
    nonisolated func waitForDetails(of ids: [Tile.ID], until cancellation: Cancellation) -> [Photo]
    {
        let photos = Mutex<[Photo]>([])
        let done = DispatchSemaphore(value: 0)
        for start in stride(from: 0, to: ids.count, by: 500) where !cancellation.isCancelled {
            settledDetails(of: Array(ids[start...].prefix(500))) { batch in
                photos.withLock { $0 += batch }
                done.signal()
            }
            done.wait()
        }
        return photos.withLock { $0 }
    }

    /// The pictures of the library's folders that meet all the terms.
    nonisolated func waitForIDs(matching terms: [SearchTerm]) -> [Tile.ID] {
        executor.queue.sync { assumeIsolated { $0.model.ids(inLibraryMatching: terms) } }
    }

    /// Until it has taken in these files, or a drive has kept it for some seconds.
    nonisolated func waitForCheck(of files: [BytePath]) {
        let done = DispatchSemaphore(value: 0)
        check(files) { done.signal() }
        _ = done.wait(timeout: .now() + 5)
    }
}
