import Dispatch
import PhotoMedia
import Platform

/// Keeps the viewer's picture and its neighbours decoded, and nothing else.
@MainActor package final class PictureLoader {
    package typealias Outcome = Result<LoadedPicture, PictureProblem>

    private struct Request: Hashable {
        let path: BytePath
        let stamp: FileStamp
        let box: PixelSize
    }

    /// Called when a picture has been decoded, or has failed.
    package var onLoad: () -> Void = {}

    private var wanted: [Request] = []
    private var running: [Request: Cancellation] = [:]
    private var outcomes: [Request: Outcome] = [:]
    /// How often each has failed for a reason that may pass.
    private var failures: [Request: Int] = [:]
    /// Those of them that are to be tried again now. Their problem shows until then.
    private var due: Set<Request> = []

    package init() {}

    deinit { for cancellation in running.values { cancellation.cancel() } }

    /// The best there is of `photo` for showing at `size`: the smallest that is large enough.
    package func picture(of photo: Photo, for size: PixelSize) -> Outcome? {
        let known: [Outcome] = outcomes.filter { Self.isRequest($0.key, of: photo) }.map(\.value)
        let pictures: [LoadedPicture] = known.compactMap { try? $0.get() }
            .sorted { $0.bitmap.size.width < $1.bitmap.size.width }
        let best: LoadedPicture? =
            pictures.first { $0.bitmap.size.width >= size.width } ?? pictures.last
        return best.map(Outcome.success) ?? known.first
    }

    /// Asks for `photos` fitted in `box`, in order, and drops all others. `inDetail` asks for the
    /// first at its full size too.
    package func want(_ photos: [Photo], box: PixelSize, inDetail: Bool = false) {
        wanted = photos.map { Request(path: $0.path, stamp: $0.stamp, box: box) }
        if inDetail, let photo: Photo = photos.first {
            // Cairo's surfaces end at 32,767 pixels a side, and these cost 4 bytes a pixel.
            let full: PixelSize = photo.metadata?.size ?? PixelSize(square: 8192)
            let limit: PixelSize = full.scaled(by: min(1, (1e8 / full.area).squareRoot()))
                .fitted(in: PixelSize(square: 32000))
            wanted.insert(Request(path: photo.path, stamp: photo.stamp, box: limit), at: 1)
        }
        for (request, cancellation) in running where !wanted.contains(request) {
            cancellation.cancel()
        }
        advance()
    }

    private func advance() {
        // A picture decoded for another size of window stands in until its successor is ready.
        let missing: [Request] = wanted.filter { outcomes[$0] == nil || due.contains($0) }
        outcomes = outcomes.filter { request, _ in
            wanted.contains(request)
                || (failures[request] == nil && missing.contains { $0.path == request.path })
        }
        failures = failures.filter { wanted.contains($0.key) }
        due.formIntersection(wanted)
        for request in missing
        where running[request] == nil && running.count < min(3, Workers.cores) {
            let cancellation: Cancellation = Cancellation()
            running[request] = cancellation
            Workers.start(.viewer) { [weak self] in
                let outcome: Outcome = Result { () throws(PictureProblem) in
                    try LoadedPicture(
                        request.path, fitting: request.box, cancellation: cancellation)
                }
                DispatchQueue.main.async { self?.finish(request, outcome) }
            }
        }
    }

    private func finish(_ request: Request, _ outcome: Outcome) {
        running[request] = nil
        if case .failure(.cancelled) = outcome { return advance() }
        outcomes[request] = outcome
        due.remove(request)
        if case .failure(let problem) = outcome, problem.mayPass {
            retryLater(request)
        } else {
            failures[request] = nil
        }
        advance()
        onLoad()
    }

    private func retryLater(_ request: Request) {
        let count: Int = failures[request, default: 0] + 1
        failures[request] = count
        let pause: Int = Retry.milliseconds(afterFailures: count)
        DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(pause)) { [weak self] in
            guard let self, failures[request] == count else { return }
            due.insert(request)
            advance()
        }
    }

    private static func isRequest(_ request: Request, of photo: Photo) -> Bool {
        request.stamp == photo.stamp && request.path == photo.path
    }
}
