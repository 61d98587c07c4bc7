import GtkWidgets
import PhotoCore
import PhotoMedia

/// Puts the best that there is of one photo on the canvas: its thumbnail, then the picture at
/// the size of the view, then every pixel if the zoom calls for them.
@MainActor
final class PictureView {
    let canvas: PictureCanvas = PictureCanvas()
    let notice: ProblemNotice = ProblemNotice(iconSize: 48)
    let mark = PictureMark()
    /// Called when `loaded` or the zoom may have changed.
    var changeHandler: () -> Void = {}
    var thumbnailSource: (Photo) -> Thumbnail? = { _ in nil }
    /// A video's frame, which is shown in place of the picture.
    var frame: Bitmap? { didSet { showBest() } }
    private(set) var loaded: LoadedPicture?
    private let loader: PictureLoader = PictureLoader()
    /// The photo on show, and then its neighbours.
    private var photos: [Photo] = []
    private var animation: (player: AnimationPlayer, frame: Bitmap?)?
    private var still: Bitmap?
    private var resizing: ScheduledWork?
    private var box: PixelSize = PixelSize(1, 1)

    init() {
        loader.onLoad = { [weak self] in self?.refresh() }
        canvas.zoomHandler = { [weak self] in self?.zoomDidChange() }
        canvas.paintHandler = { [weak self] in self?.animation?.player.frameWasPainted() }
    }

    /// Whether the picture has been decoded or has failed, or is as good as it will get.
    var isSettled: Bool { loaded != nil || notice.problem != nil || photos.first?.isAway == true }

    /// Shows the first of `photos`, and makes the others ready. The zoom and position stay.
    func show(_ photos: [Photo]) {
        let isSame: Bool =
            photos.first.map { self.photos.first?.isSameVersion(as: $0) == true } ?? false
        self.photos = photos
        if !isSame { animation = nil }
        refresh()
        request()
    }

    func refresh() {
        guard let photo: Photo = photos.first else {
            loaded = nil
            still = nil
            showBest()
            notice.problem = nil
            mark.isVisible = false
            return
        }
        let thumbnail: Bitmap? = thumbnailSource(photo)?.bitmap
        let outcome: PictureLoader.Outcome? =
            photo.isAway
            ? thumbnailSource(photo)?.problem.map(PictureLoader.Outcome.failure)
            : loader.picture(of: photo, for: canvas.viewport.shownSize)
        loaded = try? outcome?.get()
        mark.show(isCutShort: loaded?.isCutShort == true, isAway: photo.isAway && outcome == nil)
        notice.problem = if case .failure(let problem) = outcome { problem } else { nil }
        if let size: PixelSize = loaded?.size ?? photo.metadata?.size
            ?? thumbnail?.size.scaled(by: 32)
        {
            canvas.viewport.picture = size.turned(photo.marks.turn)
            canvas.viewport.fillsView = photo.kind == .video
        }
        canvas.turn = photo.marks.turn
        if loaded?.isAnimated == true, animation == nil {
            let player: AnimationPlayer = AnimationPlayer(photo.path) { [weak self] frame in
                // A player that was dropped may have one more frame on its way.
                guard self?.photos.first?.isSameVersion(as: photo) == true else { return }
                self?.animation?.frame = frame
                self?.showBest()
            }
            animation = (player, nil)
        }
        still = loaded?.bitmap ?? (outcome == nil ? thumbnail : nil)
        showBest()
        changeHandler()
    }

    private func showBest() {
        canvas.isMoving = frame != nil
        canvas.bitmap = frame ?? animation?.frame ?? still
    }

    private func zoomDidChange() {
        refresh()
        // A window that is being resized is not decoded for at every step.
        guard canvas.viewport.view != box, loaded != nil else { return request() }
        resizing?.cancel()
        resizing = MainLoop.after(milliseconds: 120) { [weak self] in self?.request() }
    }

    private func request() {
        box = canvas.viewport.view
        let isShrunk: Bool = canvas.viewport.picture.scale(toFit: box) < 1
        // A RAW file's preview may be smaller than the view, and a video's frames follow the zoom.
        let kind: MediaKind? = photos.first?.kind
        let isZoomed: Bool =
            !canvas.viewport.isFitted && (kind == .raw || (isShrunk && kind != .video))
        let canLoad: Bool = box.area > 1 && photos.first?.isAway == false
        loader.want(
            canLoad ? photos.filter { !$0.isAway } : [], box: box,
            zoomed: isZoomed ? canvas.viewport.shownSize : nil)
    }
}
