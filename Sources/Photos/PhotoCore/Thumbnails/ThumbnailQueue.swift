import Dispatch
import PhotoMedia
import Synchronization

/// Makes thumbnails on every core and keeps the recent ones. Any thread may use it.
package final class ThumbnailQueue: Sendable {
    package typealias Handler = @MainActor (Set<Photo.ID>) -> Void

    private struct State {
        var plan: ThumbnailPlan = ThumbnailPlan(byteLimit: 24 << 20)
        var workers: Int = 0
        var ready: Set<Photo.ID> = []
        var handler: Handler?
        var isDirected: Bool = false
    }

    private let cache: ThumbnailCache
    private let state: Mutex<State> = Mutex(State())

    package init(cache: ThumbnailCache) { self.cache = cache }

    /// Sets who is told of the photos that have a new thumbnail.
    package func onReady(_ handler: @escaping Handler) { state.withLock { $0.handler = handler } }

    package func thumbnail(of photo: Photo) -> Thumbnail? {
        state.withLock { $0.plan.thumbnail(of: photo) }
    }

    /// Replaces the work to do, each list in order. Work for any other photo is dropped.
    package func want(visible: [Photo], ahead: [Photo] = [], tileSize: TileSize) {
        state.withLock {
            $0.isDirected = true
            $0.plan.want(visible: visible, ahead: ahead, tileSize: tileSize)
        }
        startWorkers()
    }

    /// Starts on a guess at the first screen, unless `want` has been called.
    func anticipate(_ photos: [Photo], tileSize: TileSize) {
        guard !photos.isEmpty else { return }
        state.withLock { if !$0.isDirected { $0.plan.want(visible: photos, tileSize: tileSize) } }
        startWorkers()
    }

    /// A worker lives only while there is work, so an idle queue costs nothing.
    private func startWorkers() {
        while let first: ThumbnailPlan.Job = state.withLock({ state in
            guard state.workers < Workers.cores, let job = state.plan.next() else { return nil }
            state.workers += 1
            return job
        }) {
            Workers.start(.thumbnails) {
                var job: ThumbnailPlan.Job? = first
                while let current: ThumbnailPlan.Job = job {
                    job = self.run(current)
                    self.startWorkers()
                }
            }
        }
    }

    /// Does one job and takes the next.
    private func run(_ job: ThumbnailPlan.Job) -> ThumbnailPlan.Job? {
        let maker: ThumbnailMaker = ThumbnailMaker(
            cache: cache, tileSize: job.tileSize, turn: job.photo.marks.turn)
        let result: Thumbnail? =
            if job.photo.isAway {
                maker.stored(
                    ofAway: job.photo.path, stamp: job.photo.stamp, size: job.photo.metadata?.size)
            } else if job.decodes {
                maker.sharp(job.photo.path, cancellation: job.cancellation)
            } else {
                maker.quick(job.photo.path, size: job.photo.metadata?.size)
            }
        return state.withLock { state in
            if state.plan.finish(job, with: result) {
                if state.ready.isEmpty { DispatchQueue.main.async { self.announce() } }
                state.ready.insert(job.photo.id)
            }
            if let pause: Int = state.plan.pauseBeforeRetry(of: job.photo.id) {
                retry(job.photo.id, afterMilliseconds: pause)
            }
            let next: ThumbnailPlan.Job? = state.plan.next()
            if next == nil { state.workers -= 1 }
            return next
        }
    }

    private func retry(_ id: Photo.ID, afterMilliseconds pause: Int) {
        DispatchQueue.global().asyncAfter(deadline: .now() + .milliseconds(pause)) { [weak self] in
            self?.state.withLock { $0.plan.retry(id) }
            self?.startWorkers()
        }
    }

    @MainActor private func announce() {
        let (ready, handler): (Set<Photo.ID>, Handler?) = state.withLock { state in
            defer { state.ready = [] }
            return (state.ready, state.handler)
        }
        handler?(ready)
    }
}
