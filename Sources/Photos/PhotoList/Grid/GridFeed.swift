import GtkCollection
import PhotoCore
import Platform

/// Decides when the grid gets the folder's newest snapshot.
///
/// Once the user has scrolled or selected, a late result that would move what is in view waits:
/// until it no longer would, or until the user asks for it. Changes to files never wait, and nor
/// does anything while the viewer is open.
@MainActor
final class GridFeed {
    /// How often dates may rearrange an idle view before all have been read.
    private static let correctionLimit: Int = 2

    /// Offers the results that wait.
    let offer: Revealer
    let offerButton: Button = Button()
    /// Called after the grid has been given a snapshot.
    var showHandler: () -> Void = {}
    private let grid: PhotoGrid
    private var newest: Snapshot = Snapshot()
    /// The remembered position, until it is reached or the user goes elsewhere.
    private var destination: (path: BytePath, offset: Int)?
    /// Where the user was when the search began.
    private var beforeSearch: (path: BytePath, offset: Int)?
    /// The first picture in view when the remembered position was last gone to.
    private var arrival: Photo.ID?
    private var corrections: Int = 0

    init(grid: PhotoGrid) {
        self.grid = grid
        offerButton.setStyleClass("suggested-action")
        offerButton.setStyleClass("offer")
        offerButton.focusesOnClick = false
        offer = Revealer(offerButton, transition: .fade)
        offer.horizontalAlignment = .center
        offer.verticalAlignment = .start
        offerButton.clickHandler = { [weak self] in self?.showNewest() }
    }

    /// Whether there are results on offer.
    private(set) var isWaiting: Bool = false {
        // A faded revealer would still take the clicks meant for the tiles under it.
        didSet {
            offer.isVisible = isWaiting
            offer.isRevealed = isWaiting
        }
    }

    func begin(_ browsed: BrowsedFolder?) {
        destination = browsed?.position
        beforeSearch = nil
        corrections = 0
        isWaiting = false
        grid.begin(browsed)
    }

    /// For a step that concerns the whole folder, and not only the tiles in view.
    func showWaiting() { if isWaiting { showNewest() } }

    /// Looks again at what waits, as the view may have moved away from it.
    func reconsider() { if isWaiting { receive(newest) } }

    func receive(_ next: Snapshot) {
        let shown: Snapshot = grid.snapshot
        if isWaiting, next.revision != shown.revision, next.options == shown.options {
            grid.show(shown.applyingFileChanges(from: newest, to: next, root: grid.root))
            showHandler()
        }
        newest = next
        guard grid.isActive, next.revision == grid.snapshot.revision, !grid.isSteady(showing: next)
        else {
            return showNewest()
        }
        if isUserLooking { return offerNewest() }
        // In a large copied folder, every batch of dates would replace the whole screen.
        if case .readingDates = next.progress, grid.snapshot.progress != .scanning {
            guard corrections < Self.correctionLimit else { return }
            corrections += 1
        }
        showNewest()
    }

    private func offerNewest() {
        let more: Int = newest.count - grid.snapshot.count
        offerButton.title =
            more > 0
            ? trn("Show %'d More Picture", "Show %'d More Pictures", more)
            : tr("Arrange by Date Taken")
        isWaiting = true
    }

    private func showNewest() {
        let next: Snapshot = newest
        let old: GridOptions = grid.snapshot.options
        let isNewOrder: Bool = grid.snapshot.total > 0 && !next.options.hasSameSequence(as: old)
        if isUserLooking || isNewOrder { destination = nil }
        if old.filter.isEmpty && !next.options.filter.isEmpty {
            beforeSearch = grid.position.map { ($0.photo.path, $0.offset) }
        }
        isWaiting = false
        grid.show(next)
        if isNewOrder { findPosition(after: old) }
        if let destination, let indexPath = next.indexPath(where: { $0.path == destination.path }) {
            grid.view.anchor = ScrollAnchor(indexPath: indexPath, offset: destination.offset)
            arrival = grid.position?.photo.id
        }
        if next.progress == .finished { destination = nil }
        showHandler()
    }

    /// A search starts at the top. Otherwise the selection stays in view, and failing that the end
    /// of a search returns to where it began.
    private func findPosition(after old: GridOptions) {
        let isSearching: Bool = !newest.options.filter.isEmpty
        grid.view.anchor = nil
        if isSearching && newest.options.filter != old.filter { return }
        if let selected: IndexPath = grid.view.selectedRanges.first {
            grid.view.scrollTo(selected, position: .center)
        } else if !isSearching && !old.filter.isEmpty {
            destination = beforeSearch
        }
    }

    private var isUserLooking: Bool {
        !grid.view.selectedRanges.isEmpty
            || grid.position.map { destination == nil || $0.photo.id != arrival } == true
    }
}
