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
        var develops: Bool = false

        init(_ photo: Photo, box: PixelSize) {
            (path, stamp) = (photo.path, photo.stamp)
            self.box = box
        }
    }

    /// Called when a picture has been decoded, or has failed.
    package var onLoad: () -> Void = {}

    private var wanted: [Request] = []
    /// The request for the first picture at its full size, and how wide that is shown.
    private var detail: (request: Request, width: Int)?
    /// Those of the wanted pictures. A new sidecar is no reason to decode one again.
    private var sidecars: [BytePath: [BytePath]] = [:]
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
            pictures.first { $0.bitmap.size.width >= size.turned(photo.marks.turn).width }
            ?? pictures.last
        return best.map(Outcome.success) ?? known.first
    }

    /// Asks for `photos` fitted in `box`, in order, and drops all others. If the first is
    /// `zoomed` to some size, it is asked for at its full size too.
    package func want(_ photos: [Photo], box: PixelSize, zoomed: PixelSize? = nil) {
        wanted = photos.map { Request($0, box: box.turned($0.marks.turn)) }
        sidecars = Dictionary(photos.map { ($0.path, $0.sidecars) }) { first, _ in first }
        detail = nil
        if let zoomed, let photo: Photo = photos.first {
            // Cairo's surfaces end at 32,767 pixels a side, and these cost 4 bytes a pixel.
            let full: PixelSize = photo.metadata?.size ?? PixelSize(square: 8192)
            let limit: PixelSize = full.scaled(by: min(1, (1e8 / full.area).squareRoot()))
                .fitted(in: PixelSize(square: 32000))
            wanted.insert(Request(photo, box: limit), at: 1)
            detail = (wanted[1], zoomed.turned(photo.marks.turn).width)
        }
        wantDeveloped()
        for (request, cancellation) in running where !wanted.contains(request) {
            cancellation.cancel()
        }
        advance()
    }

    /// A RAW file is developed once it is shown larger than its preview. That is then kept while the
    /// picture stays zoomed.
    private func wantDeveloped() {
        guard let detail, let loaded: LoadedPicture = try? outcomes[detail.request]?.get(),
            loaded.isPreview
        else { return }
        var request: Request = detail.request
        request.develops = true
        let isBegun: Bool = outcomes[request] != nil || running[request] != nil
        if isBegun || detail.width > loaded.bitmap.size.width, !wanted.contains(request) {
            wanted.insert(request, at: 2)
        }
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
            let sidecars: [BytePath] = sidecars[request.path] ?? []
            Workers.start(.viewer) { [weak self] in
                let outcome: Outcome = Result { () throws(PictureProblem) in
                    try LoadedPicture(
                        request.path, sidecars: sidecars, fitting: request.box,
                        develops: request.develops, cancellation: cancellation)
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
        wantDeveloped()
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
