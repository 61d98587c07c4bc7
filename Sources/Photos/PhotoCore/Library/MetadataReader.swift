import PhotoMedia
import Synchronization

/// Reads pictures' metadata on a thread that takes only spare time.
final class MetadataReader: Sendable {
    /// The metadata is nil where the file could not be read just now.
    typealias Results = [(photo: Photo, metadata: PhotoMetadata?)]

    private struct State {
        /// The next to read is last.
        var waiting: [Photo] = []
        var unread: Set<ObjectIdentifier> = []
        var isRunning: Bool = false
    }

    private let state: Mutex<State> = Mutex(State())
    private let report: @Sendable (Results) -> Void

    init(report: @escaping @Sendable (Results) -> Void) { self.report = report }

    /// Reads `photos` in order, before any that were asked for earlier.
    func read(_ photos: [Photo]) {
        let starts: Bool = state.withLock { state in
            state.waiting += photos.reversed()
            state.unread.formUnion(photos.lazy.map(ObjectIdentifier.init))
            defer { state.isRunning = state.isRunning || !photos.isEmpty }
            return !state.isRunning && !photos.isEmpty
        }
        guard starts else { return }
        Workers.start(.dates) {
            while let batch: [Photo] = self.nextBatch() {
                self.report(batch.map { ($0, PhotoMetadata(reading: $0.path)) })
            }
        }
    }

    /// Moves those of `photos` that still wait to the front.
    func hurry(_ photos: [Photo]) {
        state.withLock { state in
            state.waiting += photos.reversed().filter {
                state.unread.contains(ObjectIdentifier($0))
            }
        }
    }

    func stop() {
        state.withLock { state in
            state.waiting = []
            state.unread = []
        }
    }

    private func nextBatch() -> [Photo]? {
        state.withLock { state in
            var batch: [Photo] = []
            while batch.count < 128, let photo: Photo = state.waiting.popLast() {
                if state.unread.remove(ObjectIdentifier(photo)) != nil { batch.append(photo) }
            }
            state.isRunning = !batch.isEmpty
            return batch.isEmpty ? nil : batch
        }
    }
}
