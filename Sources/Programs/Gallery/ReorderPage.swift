// Style 1 with `apply`: drags and a context menu edit the model, and the view follows.
import GtkCollection

private struct Card: Identifiable, Equatable {
    let id: Int
}

private final class CardCell: CollectionViewCell, ConfigurableCell {
    private let label: Label = Label()

    override func makeContent() -> Widget { label }

    func configure(_ card: Card, at indexPath: IndexPath) { label.text = "Card \(card.id)" }
}

@MainActor
func makeReorderPage() -> Widget {
    let view: CollectionView = CollectionView(layout: .list())
    let source: CollectionArrayDataSource<Card, CardCell> = CollectionArrayDataSource(
        collectionView: view, array: [])
    var piles: [CollectionSection<Int, String, Card>] = [
        CollectionSection(id: 0, header: "Drag these", items: (1...8).map(Card.init)),
        CollectionSection(id: 1, header: "Into here", items: []),
    ]
    let take: ([IndexPath]) -> [Card] = { paths in
        paths.reversed().map { piles[$0.section].items.remove(at: $0.item) }.reversed()
    }
    source.setHeader(CaptionCell.self)
    source.apply(piles)
    view.selectionMode = .multiple
    view.moveHandler = { paths, destination in
        let before: Int = paths.count { $0.section == destination.section && $0 < destination }
        let cards: [Card] = take(paths)
        piles[destination.section].items.insert(contentsOf: cards, at: destination.item - before)
        source.apply(piles)
    }
    view.contextMenuHandler = { paths in
        [
            ContextMenuItem("Delete") {
                _ = take(paths)
                source.apply(piles)
            }
        ]
    }
    return view
}
