import GtkCollection
import PhotoCore
import Platform

/// The tiles of one snapshot, and the thumbnails that they need.
@MainActor
final class PhotoGrid {
    let view: CollectionView
    let dataSource: CollectionArrayDataSource<Photo, PhotoCell>
    /// Called soon after other tiles have come into view.
    var scrollHandler: () -> Void = {}
    /// Called when thumbnails have been made.
    var thumbnailHandler: () -> Void = {}
    private(set) var snapshot: Snapshot = Snapshot()
    private weak var browsed: BrowsedFolder?
    private var asking: ScheduledWork?

    /// The side of a tile. Changing it keeps the position.
    var side: Int { didSet { arrangeTiles() } }

    /// Whether the grid is on show, and so worth making thumbnails for.
    var isActive: Bool = true { didSet { askSoon() } }

    init(side: Int) {
        self.side = side
        view = CollectionView(layout: Self.layout(side: side, isTight: false))
        view.selectionMode = .multiple
        view.marksOddAndEven = false
        view.setStyleClass("photo-grid")
        dataSource = CollectionArrayDataSource(collectionView: view, array: [Photo]())
        dataSource.setHeader(SectionHeader.self, where: { $0.key != .all })
        dataSource.cellSetup = { [weak self] cell in
            cell.thumbnailSource = { self?.browsed?.thumbnails.thumbnail(of: $0) }
        }
        view.dragURIs = { [weak self] in $0.compactMap { self?.dataSource.item(at: $0)?.path.uri } }
        view.typeAheadText = { [weak self] in self?.dataSource.item(at: $0)?.caption }
        view.scrollHandler = { [weak self] _ in self?.askForThumbnails() }
        view.onResize { [weak self] _, _ in self?.arrangeTiles() }
        view.observe("scale-factor") { [weak self] in self?.askSoon() }
        // Captions grow with the desktop's text.
        view.connect("style-updated") { [weak self] in self?.arrangeTiles() }
    }

    /// The folder being browsed.
    var root: BytePath { browsed?.folder.path ?? BytePath("/") }

    var selectedPhotos: [Photo] { dataSource.selectedItems }

    var isSelectionInView: Bool {
        view.visibleIndexPaths.contains(where: view.selectedRanges.contains)
    }

    /// The first picture in view and its distance from the top; nil at the very start.
    var position: (photo: Photo, offset: Int)? {
        guard view.scrollStatus.offset > 0, let anchor: ScrollAnchor = view.anchor else {
            return nil
        }
        return dataSource.item(at: anchor.indexPath).map { ($0, anchor.offset) }
    }

    /// Empties the grid for another folder.
    func begin(_ browsed: BrowsedFolder?) {
        self.browsed = browsed
        browsed?.thumbnails.onReady { [weak self] in self?.showThumbnails(of: $0) }
        show(Snapshot())
    }

    func show(_ next: Snapshot) {
        snapshot = next
        dataSource.apply(
            next.sections.map { section in
                let header: SectionHeader.Value = SectionHeader.Value(
                    key: section.id, root: root, count: section.photos.count)
                return CollectionSection(id: section.id, header: header, items: section.photos)
            })
        askSoon()
    }

    /// Whether showing `next` would leave every tile in view where it is.
    func isSteady(showing next: Snapshot) -> Bool {
        snapshot.looksTheSame(
            in: next, visible: view.visibleIndexPaths, columns: view.numberOfColumns(in: 0) ?? 1)
    }

    /// Selects `indexPaths`, and brings the first into view.
    func select(_ indexPaths: [IndexPath]) {
        guard let first: IndexPath = indexPaths.first else { return }
        view.select(indexPaths)
        view.scrollTo(first, position: .nearest)
        // A grid that was hidden learns its size only in the next frame.
        view.afterNextFrame { [weak view] in
            if view?.cursor == first { view?.scrollTo(first, position: .nearest) }
        }
    }

    /// A tight layout gets two normal tiles side by side on a phone.
    private static func layout(side: Int, isTight: Bool) -> CollectionLayout {
        let size: CellSize = PhotoCell.size(side: side)
        var layout: CollectionLayout = .grid(itemWidth: size.width, itemHeight: size.height)
        layout.stickyHeaders = true
        layout.itemSpacing = 2
        layout.lineSpacing = 4
        let edge: Int = isTight ? 2 : 10
        layout.insets = Insets(top: 2, leading: edge, bottom: 8, trailing: edge)
        return layout
    }

    private func arrangeTiles() {
        let layout: CollectionLayout = Self.layout(
            side: side, isTight: (2..<400).contains(view.allocatedWidth))
        if layout != view.layout { view.layout = layout }
        askSoon()
    }

    private func showThumbnails(of ids: Set<Photo.ID>) {
        for indexPath in view.visibleIndexPaths {
            guard let cell = view.cell(at: indexPath) as? PhotoCell, let photo: Photo = cell.photo
            else { continue }
            if ids.contains(photo.id) { cell.showThumbnail() }
        }
        thumbnailHandler()
    }

    /// Once for several changes in a row.
    private func askSoon() {
        guard asking?.isPending != true else { return }
        asking = MainLoop.after(milliseconds: 0) { [weak self] in self?.askForThumbnails() }
    }

    private func askForThumbnails() {
        guard isActive, !view.isDestroyed, let browsed else { return }
        let visible: [Photo] = view.visibleIndexPaths.compactMap(dataSource.item)
        guard !visible.isEmpty else { return }
        let ahead: [Photo] = view.upcomingIndexPaths.compactMap(dataSource.item)
        browsed.thumbnails.want(visible: visible, ahead: ahead, side: side * view.scaleFactor)
        if browsed.snapshot.progress != .finished { browsed.library.hurry(visible) }
        scrollHandler()
    }
}
