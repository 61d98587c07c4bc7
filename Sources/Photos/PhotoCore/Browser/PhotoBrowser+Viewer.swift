import DataSources
import Platform

extension PhotoBrowser {
    /// Nil while the viewer is closed, and for the moment in which its details are fetched.
    package var viewedPhoto: Photo? { viewer.flatMap { loader.photo($0.tile.id) } }

    /// The viewer's picture, and then those to decode ahead.
    package var photosToDecode: [Photo] {
        guard let viewer, let viewedPhoto else { return [] }
        // A run of quick verdicts uses up a longer lead.
        let lead: [Tile] = preferences.advancesAfterMarking ? viewer.upcoming(6) : []
        return [viewedPhoto]
            + (lead + viewer.neighbours).uniqued(by: \.id).compactMap { loader.photo($0.id) }
    }

    /// How many pictures a filmstrip shows on each side, so that their thumbnails are made.
    package var stripReach: Int {
        get { needs.stripReach }
        set {
            needs.stripReach = newValue
            publish([])
        }
    }

    /// It gives way to the picture in full screen, in a slideshow and in a low window.
    package func showsFilmstrip(windowHeight: Int, isFullScreen: Bool) -> Bool {
        preferences.showsFilmstrip && viewer?.isPlaying == false && !isFullScreen
            && windowHeight >= FilmstripLayout.leastWindowHeight
    }

    package var slideshowOptions: SlideshowOptions {
        get { preferences.slideshow }
        set {
            preferences.slideshow = newValue
            if viewer?.isPlaying == true { viewer?.play(newValue) }
            publish([.options, .viewer])
        }
    }

    /// Opens the viewer. The click that does so gives back the selection that it took.
    package func view(_ indexPath: IndexPath, byClick: Bool = false) {
        guard snapshot[indexPath] != nil else { return }
        if let kept: PhotoSelection = grid.beforeClick.take(), byClick { grid.selection = kept }
        viewer = ViewerState(at: snapshot.index(of: indexPath), in: grid)
        showLateResults()
        publish([.viewer, .selection])
    }

    /// Returns to the grid, on the picture last seen. A selection made on purpose stays as it was.
    package func closeViewer() {
        guard let last: Int = viewer.take()?.index else { return }
        if selection.isDeliberate {
            grid.selection.cursor = last
            grid.reveal(last, at: .nearest)
        } else {
            grid.select([last])
        }
        publish([.viewer, .selection])
    }

    /// To the next picture with 1, and to the one before with -1.
    package func step(_ direction: Int) { changeViewer { $0.step(direction) } }

    package func viewFirst() { changeViewer { $0.go(toNumber: 1) } }

    package func viewLast() { changeViewer { $0.go(toNumber: $0.count) } }

    /// For a picture of the filmstrip.
    package func view(index: Int) { changeViewer { $0.go(to: index) } }

    /// From the grid, it starts at the cursor.
    package func startSlideshow() {
        if viewer == nil, let start: IndexPath = snapshot.indexPath(at: selection.cursor ?? 0) {
            view(start)
        }
        changeViewer { [slideshowOptions] in $0.play(slideshowOptions) }
    }

    package func pauseSlideshow() { changeViewer { $0.play(nil) } }

    /// A picture's time is up. One that is not decoded yet stays.
    package func advanceSlideshow() {
        if needs.settled == viewer?.tile { changeViewer { $0.advance() } }
    }

    /// Report whether the viewer's picture has been decoded, or has failed.
    package func setPictureSettled(_ isSettled: Bool) {
        needs.settled = isSettled ? viewer?.tile : nil
        publish([])
    }

    private func changeViewer(_ change: (inout ViewerState) -> Void) {
        guard var state: ViewerState = viewer, comparison == nil else { return }
        change(&state)
        viewer = state
        publish(.viewer)
    }
}
