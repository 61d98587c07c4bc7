import DataSources
import GtkWidgets
import PhotoCore
import Platform
import WindowKit

/// The page that shows one picture large, and steps through the others.
@MainActor
final class Viewer {
    let widget: Box
    let actions: ViewerActions = ViewerActions()
    let picture: PictureView = PictureView()
    let details: DetailsPanel = DetailsPanel()
    let controls: ViewerControls
    /// Called when another photo is shown.
    var photoHandler: (Photo) -> Void = { _ in }
    var closeHandler: () -> Void = {}
    var slideMilliseconds: Int = 4000
    /// Nil while the viewer is closed.
    private(set) var indexPath: IndexPath?
    private(set) var wakeLock: WakeLock?
    private unowned let window: AppWindow
    private var snapshot: Snapshot = Snapshot()
    private var isGoingForwards: Bool = true
    private var slideshow: ScheduledWork? {
        didSet {
            oldValue?.cancel()
            wakeLock =
                slideshow == nil ? nil : wakeLock ?? WakeLock(for: window, reason: tr("Slideshow"))
            showState()
        }
    }

    init(window: AppWindow, preferences: PhotoPreferences) {
        self.window = window
        let stage: Overlay = Overlay(picture.canvas.area)
        stage.setStyleClass("stage")
        stage.add(picture.notice, passesInputThrough: true)
        stage.add(picture.mark, passesInputThrough: true)
        controls = ViewerControls(over: stage, actions: actions)
        widget = Box(.horizontal, [stage, details.widget])
        actions.details.isOn = preferences.showsDetails
        details.widget.isVisible = preferences.showsDetails
        actions.details.handler = { [weak details] in
            preferences.showsDetails.toggle()
            details?.widget.isVisible = preferences.showsDetails
        }
        fitWindow()
        connectActions()
        connectCanvas()
        window.onStateChange { [weak self] in self?.showState() }
        close()
    }

    var photo: Photo? { indexPath.flatMap { snapshot[$0] } }

    var menuGroups: [[Action]] {
        [
            [actions.fit, actions.actualSize],
            [actions.details, actions.fullScreen, actions.slideshow],
        ]
    }

    /// In a narrow window the details go under the picture.
    func fitWindow() { widget.setOrientation(window.isNarrow ? .vertical : .horizontal) }

    func open(_ indexPath: IndexPath, in snapshot: Snapshot) {
        self.snapshot = snapshot
        for action in actions.all { action.isEnabled = true }
        go(to: indexPath)
        picture.canvas.area.focus()
        controls.wake()
    }

    /// Stays on the same picture. If that has gone, the one that followed it is shown.
    func update(_ next: Snapshot) {
        guard let indexPath, let photo else { return }
        let after: [Photo] = snapshot.photos(beyond: indexPath, forwards: true, count: 8)
        let before: [Photo] = snapshot.photos(beyond: indexPath, forwards: false, count: 8)
        let kept: IndexPath? = ([photo] + after + before).lazy
            .compactMap { old in next.indexPath { $0.id == old.id } }.first
        guard let kept else { return closeHandler() }
        snapshot = next
        go(to: kept)
    }

    func close() {
        indexPath = nil
        slideshow = nil
        snapshot = Snapshot()
        for action in actions.all { action.isEnabled = false }
        picture.show([])
        controls.stop()
    }

    func startSlideshow() {
        window.isFullScreen = true
        timeSlides()
    }

    private func timeSlides() {
        slideshow = MainLoop.every(milliseconds: slideMilliseconds) { [weak self] in
            guard let self, let indexPath else { return false }
            if picture.isSettled { go(to: snapshot.indexPath(after: indexPath) ?? snapshot.first) }
            return true
        }
    }

    private func go(to target: IndexPath?) {
        guard let target, let photo: Photo = snapshot[target] else { return }
        indexPath = target
        let neighbours: [Photo] =
            snapshot.photos(beyond: target, forwards: isGoingForwards, count: 1)
            + snapshot.photos(beyond: target, forwards: !isGoingForwards, count: 1)
            + snapshot.photos(beyond: target, forwards: isGoingForwards, count: 2).dropFirst()
        picture.show([photo] + neighbours)
        picture.canvas.area.accessibleName = photo.caption
        controls.previous.isEnabled = target != snapshot.first
        controls.next.isEnabled = target != snapshot.last
        photoHandler(photo)
    }

    private func step(_ direction: Int) {
        isGoingForwards = direction > 0
        go(
            to: indexPath.flatMap {
                isGoingForwards ? snapshot.indexPath(after: $0) : snapshot.indexPath(before: $0)
            })
        // The chosen picture gets its full time.
        if slideshow != nil { timeSlides() }
    }

    private func connectActions() {
        actions.previous.handler = { [weak self] in self?.step(-1) }
        actions.next.handler = { [weak self] in self?.step(1) }
        actions.first.handler = { [weak self] in self?.go(to: self?.snapshot.first) }
        actions.last.handler = { [weak self] in self?.go(to: self?.snapshot.last) }
        actions.fullScreen.handler = { [weak window] in window?.isFullScreen.toggle() }
        actions.slideshow.handler = { [weak self] in self?.toggleSlideshow() }
        actions.back.handler = { [weak self] in self?.goBack() }
        let canvas: PictureCanvas = picture.canvas
        actions.zoomIn.handler = { [weak canvas] in canvas?.viewport.zoom(notches: 2) }
        actions.zoomOut.handler = { [weak canvas] in canvas?.viewport.zoom(notches: -2) }
        actions.fit.handler = { [weak canvas] in canvas?.viewport.fit() }
        actions.actualSize.handler = { [weak canvas] in canvas?.viewport.zoom(to: 1) }
    }

    private func toggleSlideshow() {
        if slideshow == nil { startSlideshow() } else { slideshow = nil }
    }

    /// Out of the slideshow and full screen first, and only then out of the viewer.
    private func goBack() {
        guard window.isFullScreen || slideshow != nil else { return closeHandler() }
        slideshow = nil
        window.isFullScreen = false
    }

    private func connectCanvas() {
        let canvas: PictureCanvas = picture.canvas
        canvas.stepHandler = { [weak self] in self?.step($0) }
        canvas.motionHandler = { [weak self] in self?.controls.wake() }
        widget.onKeyPress { [weak self] in self?.handleArrow($0) ?? false }
        controls.zoomLevel.clickHandler = { [weak canvas] in canvas?.toggleActualSize() }
        controls.visibilityHandler = { [weak self] isShown in
            self?.picture.canvas.hidesPointer = !isShown && self?.window.isFullScreen == true
        }
        picture.changeHandler = { [weak self] in
            guard let self, let photo else { return }
            controls.zoomLevel.title = tr(
                "%d%%", Int((picture.canvas.viewport.zoom * 100).rounded()))
            details.show(photo, loaded: picture.loaded)
        }
    }

    /// Left and Right step; with Shift they move a zoomed picture, as Up and Down do.
    private func handleArrow(_ key: KeyPress) -> Bool {
        let arrows: [String: SIMD2<Double>] = [
            "Left": [1, 0], "Right": [-1, 0], "Up": [0, 1], "Down": [0, -1],
        ]
        guard let arrow: SIMD2<Double> = arrows[key.name], key.modifiers.isSubset(of: .shift) else {
            return false
        }
        if arrow.x != 0 && key.modifiers.isEmpty {
            step((arrow.x < 0) != widget.isRightToLeft ? 1 : -1)
        } else {
            picture.canvas.viewport.pan(by: arrow * picture.canvas.viewport.view.point / 8)
        }
        return true
    }

    private func showState() {
        controls.show(isPlaying: slideshow != nil, isFullScreen: window.isFullScreen)
    }
}
