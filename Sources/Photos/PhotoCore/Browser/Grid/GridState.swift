import DataSources
import Platform

/// One place's grid: the snapshot on show, the selection, and the position.
package struct GridState {
    private enum Destination {
        case bookmark(Bookmark)
        case dates(DateSpan)
    }

    package private(set) var snapshot: Snapshot
    package internal(set) var selection = PhotoSelection()
    /// What the plain click that is under way has replaced. If it opens a picture, this comes back.
    var beforeClick: PhotoSelection?
    /// Whether selected pictures have been trashed, and the library has yet to say so.
    var isLosingSelection: Bool = false
    private(set) var viewport = GridViewport()
    /// The first picture in view; nil at the very start.
    private(set) var position: Bookmark?
    /// Whether the place has shown pictures that are a year or more apart. A search leaves it set.
    private(set) var spansYears: Bool = false
    /// Whether the view has no position of its own to carry over to the last snapshot.
    package private(set) var isAfresh: Bool = true
    /// Held until the window is next told of changes.
    var request: ScrollRequest?
    /// Aimed at with each snapshot, until the scan ends or the user goes elsewhere.
    private var destination: Destination?
    /// The dates to go to, once there is a snapshot of the newest query.
    var askedDates: DateSpan?
    /// The first picture in view when the destination was last gone to.
    private var arrival: Tile.ID?
    private var isArriving: Bool = false
    private var beforeSearch: Bookmark?
    /// The picture to select when the search ends, unless another is selected by then.
    var resumption: Tile.ID?

    init(query: PhotoQuery = PhotoQuery(), startingAt bookmark: Bookmark? = nil) {
        snapshot = Snapshot(query: query)
        destination = bookmark.map(Destination.bookmark)
    }

    /// Whether the user has scrolled or selected, so that tiles must not move.
    var isUserLooking: Bool {
        !selection.isEmpty || position.map { destination == nil || $0.id != arrival } == true
    }

    /// Where to come back to. A search is not kept, so it is where that began.
    var bookmark: Bookmark? {
        if !snapshot.options.filter.isEmpty { return beforeSearch }
        // Early in a scan, the remembered picture may not have been found yet.
        if case .bookmark(let sought) = destination, !isUserLooking { return sought }
        return position
    }

    var isSelectionInView: Bool {
        viewport.visible.contains { selection.contains(snapshot.index(of: $0)) }
    }

    /// Whether any of those dates is in view, or the grid is still on its way there.
    func shows(_ dates: DateSpan) -> Bool {
        askedDates != nil || destination != nil || request != nil || viewport.visible.isEmpty
            || viewport.visible.contains { snapshot.day(at: $0).map(dates.contains) == true }
    }

    /// Whether showing `next` would leave every tile in view where it is.
    func isSteady(showing next: Snapshot) -> Bool {
        snapshot.looksTheSame(in: next, visible: viewport.visible, columns: viewport.columns)
    }

    /// Whether `next` has the tiles in view in the same places of their sections, whatever their
    /// shapes.
    func keepsOrder(showing next: Snapshot) -> Bool {
        snapshot.looksTheSame(in: next, visible: viewport.visible, columns: .max)
    }

    mutating func see(_ next: GridViewport) {
        viewport = next
        // A grid with no size yet knows nothing of its position.
        guard !next.visible.isEmpty else { return }
        let id: Tile.ID? = next.anchor.flatMap { snapshot[$0.indexPath]?.id }
        let path: BytePath? = id == position?.id ? position?.path : nil
        position = next.anchor.map { Bookmark(id: id, path: path, offset: $0.offset) }
        if exchange(&isArriving, with: false) { arrival = id }
    }

    /// The settings know a position by its path, which comes with the details.
    mutating func namePosition(_ path: (Tile.ID) -> BytePath?) {
        if let known: BytePath = position?.id.flatMap(path) { position?.path = known }
    }

    mutating func show(_ next: Snapshot) {
        let old: GridOptions = snapshot.options
        let isNewOrder: Bool = snapshot.total > 0 && !next.options.hasSameSequence(as: old)
        if old.filter.isEmpty && !next.options.filter.isEmpty { beforeSearch = bookmark }
        if isUserLooking || isNewOrder { destination = nil }
        // The scrubber that this brings narrows the grid, so it waits until tiles move anyway.
        if !spansYears, next.spansYears { spansYears = !isUserLooking || !isSteady(showing: next) }
        let isLate: Bool = next.revision == snapshot.revision
        let isAfresh: Bool = isNewOrder || snapshot.count == 0 || (isLate && !isUserLooking)
        replaceSnapshot(with: next)
        self.isAfresh = isAfresh
        if isNewOrder { findPosition(after: old) }
        if next.options.filter.isEmpty && !old.filter.isEmpty { resumption = nil }
        if next.count > 0, let dates: DateSpan = askedDates.take() { destination = .dates(dates) }
        aim()
    }

    /// Changes the tiles, and leaves the position to the view.
    mutating func replaceSnapshot(with next: Snapshot) {
        selection.follow(from: snapshot, to: next)
        beforeClick?.follow(from: snapshot, to: next)
        (snapshot, isAfresh) = (next, false)
        if isLosingSelection { expectLoss() }
    }

    /// Once the selected pictures have gone, the one that the cursor went to is selected. It happens
    /// in the same step, as late results would not wait for an empty selection.
    mutating func expectLoss() {
        // After a long move, they have gone already.
        isLosingSelection = !selection.isEmpty
        guard selection.isEmpty, let cursor: Int = selection.cursor else { return }
        selection = PhotoSelection([cursor])
    }

    /// Nil is the very start.
    mutating func go(to bookmark: Bookmark?) {
        destination = bookmark.map(Destination.bookmark)
        if bookmark == nil { (request, position) = (.top, nil) }
        aim()
    }

    mutating func go(to dates: DateSpan) {
        destination = .dates(dates)
        aim()
    }

    /// Selects `indices` alone, and brings the first into view.
    mutating func select(_ indices: [Int]) {
        guard let first: Int = indices.first else { return }
        selection = PhotoSelection(indices)
        beforeClick = nil
        reveal(first, at: .nearest)
    }

    mutating func reveal(_ index: Int, at position: ScrollPosition) {
        destination = nil
        request = snapshot.indexPath(at: index).map { .reveal($0, position) }
    }

    /// A search starts at the top. Otherwise the selection stays in view, and failing that the end
    /// of a search returns to where it began.
    private mutating func findPosition(after old: GridOptions) {
        let filter: String = snapshot.options.filter
        request = .top
        position = nil
        if !filter.isEmpty && filter != old.filter { return }
        if let selected: Int = selection.first {
            reveal(selected, at: .center)
        } else if filter.isEmpty && !old.filter.isEmpty {
            destination = beforeSearch.map(Destination.bookmark)
            if let index: Int = resumption.flatMap(snapshot.index(ofID:)) {
                selection = PhotoSelection([index])
            }
        }
    }

    private mutating func aim() {
        defer { if snapshot.progress == .finished { destination = nil } }
        let target: IndexPath
        switch destination {
        case .bookmark(let sought):
            guard let found = (sought.id ?? snapshot.start).flatMap(snapshot.indexPath(of:)) else {
                return
            }
            target = found
            request = .anchor(ScrollAnchor(indexPath: found, offset: sought.offset))
            position = Bookmark(id: snapshot[found]?.id, path: sought.path, offset: sought.offset)
        case .dates(let dates):
            guard let found: IndexPath = snapshot.indexPath(near: dates) else { return }
            target = found
            request = .reveal(found, .start)
            position = Bookmark(id: snapshot[found]?.id, offset: 0)
        case nil: return
        }
        arrival = snapshot[target]?.id
        isArriving = true
    }
}
