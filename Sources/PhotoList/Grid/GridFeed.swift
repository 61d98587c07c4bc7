import GtkCollection
import PhotoCore
import Platform

/// Decides when the grid gets a visit's newest snapshot.
///
/// Once the user has scrolled or selected, a late result that would move what is in view waits:
/// until it no longer would, or until the user asks for it.
@MainActor
final class GridFeed {
    /// How often dates may rearrange an idle view before all have been read.
    private static let correctionLimit: Int = 2

    /// Offers the results that wait.
    let offer: Revealer
    let offerButton: Button = Button()
    /// Called after the grid has taken a snapshot.
    var showHandler: () -> Void = {}
    private let grid: PhotoGrid
    private var newest: Snapshot = Snapshot()
    /// The remembered place, until it is reached or the user goes elsewhere.
    private var destination: (path: BytePath, offset: Int)?

    /// The first picture in view when the remembered place was last gone to.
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

    func begin(_ visit: Visit?) {

        (destination, corrections) = (visit?.position, 0)
        setWaiting(false)
        grid.begin(visit)
    }

    /// Looks again at what waits, as the view may have moved away from it.
    func reconsider() { if offer.isRevealed { take(newest) } }

    func take(_ next: Snapshot) {
        newest = next
        guard next.revision == grid.snapshot.revision, !grid.isSteady(showing: next) else {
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
            ? trn("Show %d More Picture", "Show %d More Pictures", more)
            : tr("Arrange by Date Taken")
        setWaiting(true)
    }

    private func showNewest() {
        let next: Snapshot = newest
        let old: Arrangement = grid.snapshot.arrangement
        let isNewOrder: Bool =
            !grid.snapshot.sections.isEmpty && !next.arrangement.hasSameSequence(as: old)
        if isUserLooking || isNewOrder { destination = nil }
        setWaiting(false)
        grid.show(next)
        if isNewOrder { grid.view.anchor = nil }
        if let destination, let place = next.place(where: { $0.path == destination.path }) {
            grid.view.anchor = ScrollAnchor(indexPath: place.indexPath, offset: destination.offset)
            arrival = grid.position?.photo.id
        }
        if next.progress == .finished { destination = nil }
        showHandler()
    }

    private var isUserLooking: Bool {
        !grid.view.selectedIndexPaths.isEmpty
            || grid.position.map { destination == nil || $0.photo.id != arrival } == true
    }

    private func setWaiting(_ isWaiting: Bool) {
        // A faded revealer would still take the clicks meant for the tiles under it.
        offer.isVisible = isWaiting
        offer.isRevealed = isWaiting
    }
}
