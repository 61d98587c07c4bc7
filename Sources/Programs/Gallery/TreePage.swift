// A tree with no end. Children are made only for the rows in view, and titles can't be selected.
import GtkCollection

private struct Branch: Identifiable, Equatable {
    /// The numbers of the branch and of those above it.
    let id: [Int]

    var isTitle: Bool { id.count == 1 }
    var name: String {
        isTitle
            ? ["A few", "A hundred thousand"][id[0]] : id.map(String.init).joined(separator: ".")
    }
    var children: [Branch] {
        let count: Int = id == [1] ? 100_000 : id.last == 3 ? 0 : 3
        return (0..<count).map { Branch(id: id + [$0 + 1]) }
    }
}

private final class BranchCell: CollectionViewCell, ConfigurableCell {
    private let label = Label()

    override func makeContent() -> Widget { label }

    func configure(_ branch: Branch, at indexPath: IndexPath) {
        label.text = branch.name
        label.setStyleClass("dim-label", branch.isTitle)
    }
}

@MainActor
func makeTreePage() -> Widget {
    let view = CollectionView(layout: .list(rowHeight: 32))
    let tree = TreeDataSource<Branch, BranchCell>(
        collectionView: view, roots: [Branch(id: [0]), Branch(id: [1])], children: \.children)
    tree.canSelectHandler = { !$0.isTitle }
    tree.expand([0])
    tree.expand([0, 2])
    return view
}
