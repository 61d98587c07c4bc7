import DataSources
import PhotoMedia
import Platform

extension PhotoBrowser {
    /// The grouping, the order and the search.
    package var options: GridOptions {
        get { query.options }
        set {
            guard newValue != query.options else { return }
            preferences.options = newValue
            var next: PhotoQuery = query
            next.options = newValue
            if place == nil { query = next } else { ask(next, around: grid.bookmark?.path) }
            publish([.options, .progress])
        }
    }

    package var tileStyle: TileStyle {
        get { preferences.tileStyle }
        set {
            preferences.tileStyle = newValue
            publish(.options)
        }
    }

    /// Which of `PhotoPreferences.tileSides` tiles have. It stops at the ends.
    package var zoomStep: Int {
        get { PhotoPreferences.tileSides.firstIndex(of: preferences.tileSide) ?? 0 }
        set {
            let step: Int = min(max(newValue, 0), PhotoPreferences.tileSides.count - 1)
            guard step != zoomStep else { return }
            preferences.tileSide = PhotoPreferences.tileSides[step]
            publish(.options)
        }
    }

    package func resetZoom() {
        zoomStep = PhotoPreferences.tileSides.firstIndex(of: ThumbnailMaker.standardSide) ?? 0
    }

    /// What the button that takes the late results says; nil if none wait.
    package var offer: String? { late.offer(beside: snapshot) }

    /// Nil unless the grid runs by date.
    package var scrubber: Scrubber? { Scrubber(snapshot) }

    /// Whether it takes the scrollbar's place. On the timeline it does before there are pictures,
    /// so that the grid's width doesn't change when they come.
    package var showsScrubber: Bool {
        (place == .timeline || grid.spansYears) && snapshot.options.order == .date
            && snapshot.options.grouping != .folder
    }

    /// Report it after each scroll and resize, and after rendering new tiles. `scale` is the number
    /// of device pixels in one of the window's.
    package func see(_ viewport: GridViewport, scale: Int = 1) {
        let isNew: Bool = viewport.visible != grid.viewport.visible
        grid.see(viewport)
        needs.scale = scale
        if isNew, viewer == nil, late.newest.progress != .finished {
            link.library.hurry(viewport.visible.compactMap { snapshot[$0]?.id })
        }
        // A year or a month is marked in the sidebar only while some of it is in view.
        let hasLeft: Bool = library.chosenRow?.dates.map(grid.shows) == false
        if hasLeft { library.chosenRow = nil }
        publish(hasLeft ? .sidebar : [])
    }

    /// Scrolling has stopped, and may have left the tiles that late results would move.
    package func viewDidRest() {
        rememberPosition()
        if late.isWaiting { receive(late.newest) }
    }

    /// For a step that concerns the whole place, and not only the tiles in view.
    package func showLateResults() { if let waiting: Snapshot = late.release() { show(waiting) } }

    /// Goes to the first picture of those dates in this place, else to the nearest. It sorts by date.
    package func go(to dates: DateSpan) {
        closeViewer()
        showLateResults()
        options.order = .date
        if snapshot.query == query, snapshot.count > 0 {
            // A click both selects a row of the sidebar and picks it.
            if library.chosenRow?.dates != dates { noteJump() }
            grid.go(to: dates)
            publish([])
        } else {
            grid.askedDates = dates
        }
    }

    /// Returns false if `text` is no date.
    @discardableResult
    package func go(toTypedDate text: String) -> Bool {
        guard let dates = DateSpan(typed: text) else { return false }
        go(to: dates)
        let day: WallTime? = snapshot.indexPath(near: dates).flatMap(snapshot.day(at:))
        if let day, !dates.contains(day), !isBusy {
            messageHandler(tr("No pictures have that date. These are the nearest."))
        }
        return true
    }

    /// Goes to a point of the scrubber's track.
    package func scrub(to fraction: Double) {
        showLateResults()
        guard let index: Int = scrubber?.index(at: fraction) else { return }
        grid.reveal(index, at: .start)
        publish([])
    }

    func ask(_ next: PhotoQuery, around path: BytePath?) {
        query = next
        queryNumber += 1
        grid.isLosingSelection = false
        typedName.cancellation.cancel()
        late.expectNewQuery()
        link.show(next, around: path)
    }

    func receive(_ next: Snapshot) {
        loader.take(next.firstScreen)
        if let changed: Snapshot = late.fileChanges(in: next, for: snapshot) {
            grid.replaceSnapshot(with: changed)
            // The window answers with what is in view now, which decides about the rest.
            publish([.tiles, .selection])
        }
        let isViewing: Bool = viewer != nil || arrival.opensViewer
        if late.admit(next, to: grid, isViewing: isViewing) {
            show(next)
        } else {
            publish([.progress, .details])
        }
    }

    private func show(_ next: Snapshot) {
        let wasViewing: Bool = viewer != nil
        grid.show(next)
        followWithViewer()
        finishArrival()
        let changes: Changes = [.tiles, .selection, .details, .progress]
        publish(wasViewing || viewer != nil ? changes.union(.viewer) : changes)
    }
}
