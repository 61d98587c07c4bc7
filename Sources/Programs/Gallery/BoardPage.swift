// Three views that cards are dragged between. A drop edits the model, and every column follows.
import GtkCollection

private struct Card: Identifiable, Equatable {
    let id: Int
}

private final class CardCell: CollectionViewCell, ConfigurableCell {
    private let label = Label()

    override func makeContent() -> Widget { label }

    func configure(_ card: Card, at indexPath: IndexPath) { label.text = "Card \(card.id)" }
}

@MainActor
private final class Board {
    private var cards: [[Card]] = [(1...40).map(Card.init), (41...43).map(Card.init), []]
    private var sources: [CollectionArrayDataSource<Card, CardCell>] = []

    func makeColumn(_ column: Int, title: String) -> Widget {
        let view = CollectionView(layout: .list(rowHeight: 40))
        let source = CollectionArrayDataSource<Card, CardCell>(
            collectionView: view, array: cards[column])
        sources.append(source)
        view.accessibleName = title
        view.selectionMode = .multiple
        view.allowDrags(source.item(at:))
        view.acceptDrops(of: Card.self) {
            if case .before = $0.position { true } else { false }
        } perform: { [self] in
            if case .before(let next) = $0.position { move($0.ids, to: column, before: next.item) }
        }
        return Box(.vertical, spacing: 8, [Label(title), view])
    }

    private func move(_ ids: [Int], to column: Int, before next: Int) {
        let staying: Int = cards[column].prefix(next).count { !ids.contains($0.id) }
        let moved: [Card] = cards.joined().filter { ids.contains($0.id) }
        cards = cards.map { $0.filter { !ids.contains($0.id) } }
        cards[column].insert(contentsOf: moved, at: staying)
        for (source, cards) in zip(sources, cards) { source.apply(cards) }
        sources[column].select(ids: ids)
    }
}

@MainActor
func makeBoardPage() -> Widget {
    let board = Board()
    let columns: [Widget] = ["To do", "Doing", "Done"].enumerated().map {
        board.makeColumn($0, title: $1)
    }
    let page = Box(.horizontal, spacing: 12, columns)
    page.setMargin(12)
    return page
}
