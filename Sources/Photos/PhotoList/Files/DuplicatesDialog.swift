import GtkCollection
import PhotoCore
import PhotoMedia
import Platform

/// Shows each group of duplicates side by side, with which of them are to go. It lives until it closes.
@MainActor
final class DuplicatesDialog {
    let dialog: Dialog
    let view = CollectionView(layout: DuplicateCell.layout)
    let message = Label()
    private(set) var review: DuplicateReview
    private let source: CollectionArrayDataSource<DuplicateCell.Value, DuplicateCell>
    private let thumbnails: ThumbnailQueue
    private let button: Widget

    init(_ review: DuplicateReview, browser: PhotoBrowser, over parent: Widget) {
        self.review = review
        thumbnails = browser.makeThumbnailQueue()
        source = CollectionArrayDataSource(collectionView: view, array: [DuplicateCell.Value]())
        view.expandsVertically = true
        view.accessibleName = tr("Duplicates")
        view.setStyleClass("photo-grid")
        view.marksOddAndEven = false
        message.limitLines(to: 3)
        message.setMargin(12)
        dialog = Dialog(
            over: parent, title: tr("Duplicates"), content: Box(.vertical, [view, message]),
            width: 860, height: parent.allocatedHeight - 80)
        dialog.setStyleClass("photos")
        dialog.addButton(tr("Cancel"), role: .cancel)
        weak var owner: DuplicatesDialog?
        button = dialog.addButton(tr("Move to Trash"), role: .destructive) { [weak browser] in
            if let owner { browser?.run(.trash, on: owner.review.targets) }
        }
        owner = self
        connect()
        render()
        dialog.present()
        // So that it shows where the keys are.
        view.select([IndexPath(item: 0, section: 0)])
        view.focus()
    }

    func toggle(_ indexPath: IndexPath) {
        guard review.toggle((indexPath.section, indexPath.item)) else {
            message.text = tr("One picture of each group is always kept.")
            return
        }
        render()
    }

    private func connect() {
        source.cellSetup = { [thumbnails] in $0.thumbnails = thumbnails }
        source.setHeader(DuplicateHeader.self)
        source.collectionItemSelectionHandler = { [weak self] in self?.toggle($0) }
        view.scrollHandler = { [weak self] _ in self?.wantThumbnails() }
        view.onResize { [weak self] _, _ in self?.wantThumbnails() }
        thumbnails.onReady { [weak view] _ in
            guard let view, !view.isDestroyed else { return }
            for indexPath in view.visibleIndexPaths {
                (view.cell(at: indexPath) as? DuplicateCell)?.showThumbnail()
            }
        }
        dialog.onDestroy { [self] in thumbnails.want(visible: [], tileSize: DuplicateCell.tileSize)
        }
    }

    private func render() {
        source.apply(
            review.groups.map { group in
                CollectionSection(
                    id: group.photos[0].id, header: group.title,
                    items: group.photos.map {
                        DuplicateCell.Value(photo: $0, isDoomed: review.isDoomed($0))
                    })
            })
        message.text = review.summary
        button.isEnabled = review.doomedCount > 0
    }

    private func wantThumbnails() {
        func photos(_ indexPaths: [IndexPath]) -> [Photo] {
            indexPaths.compactMap { source.item(at: $0)?.photo }
        }
        thumbnails.want(
            visible: photos(view.visibleIndexPaths), ahead: photos(view.upcomingIndexPaths),
            tileSize: DuplicateCell.tileSize.scaled(by: view.scaleFactor))
    }
}
