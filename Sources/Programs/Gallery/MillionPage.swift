// Style 1 with a lazy provider: only the rows in view are ever made.
import GtkCollection

private final class Squares: CollectionDataProvider {
    private var edits: [Int: String] = [:]

    func numberOfSections() -> Int { 1 }

    func numberOfItems(in section: Int) -> Int { 1_000_000 }

    func item(at indexPath: IndexPath) -> String? {
        let number: Int = indexPath.item + 1
        return edits[indexPath.item] ?? "\(number)² = \(number * number)"
    }

    func updateItem(at indexPath: IndexPath, value: String) { edits[indexPath.item] = value }
}

@MainActor
func makeMillionPage() -> Widget {
    let view: CollectionView = CollectionView(layout: .list())
    let source: CollectionDataSource<Squares, TextCell> = CollectionDataSource(
        collectionView: view, provider: Squares())
    view.typeAheadText = { [unowned source] in source.item(at: $0) }
    return view
}
