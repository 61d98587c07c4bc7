import CGtk
import GtkCollection

/// The items in the library's views, written as a program would write them.
@MainActor
enum RowanLists {
    /// A self-sizing row has 6 pixels of padding above and below.
    private static let contentHeight: gint = gint(Item.size.height - 12)

    typealias Tree = TreeDataSource<Item, ItemCell>

    final class ItemCell: CollectionViewCell, ConfigurableCell {
        private let check: CheckButton = CheckButton()
        private let label: Label = Label()

        override func makeContent() -> Widget {
            let content: Box = Box(.horizontal, spacing: 6, [check, label])
            gtk_widget_set_size_request(content.pointer, -1, contentHeight)
            return content
        }

        func configure(_ item: Item, at indexPath: IndexPath) {
            check.isChecked = item.isDone
            label.text = item.title
        }
    }

    /// Shapes that give about as many tiles a line as the grid has.
    static func justified(_ items: [Item], layout: CollectionLayout) -> Widget {
        let view = CollectionView(layout: layout)
        CollectionArrayDataSource<Item, ItemCell>(collectionView: view, array: items)
            .itemSizeHandler = { item, _ in
                CellSize(width: Item.size.width - 30 + item.id % 61, height: Item.size.height)
            }
        return view
    }

    private final class HeaderCell: CollectionViewCell, ConfigurableCell {
        private let label: Label = Label()

        override func makeContent() -> Widget {
            gtk_widget_set_size_request(label.pointer, -1, gint(Item.size.height))
            return label
        }

        func configure(_ number: Int, at indexPath: IndexPath) { label.text = "Section \(number)" }
    }

    static func plain(_ items: [Item], layout: CollectionLayout) -> Widget {
        let view: CollectionView = CollectionView(layout: layout)
        _ = CollectionArrayDataSource<Item, ItemCell>(collectionView: view, array: items)
        return view
    }

    /// A screenful of roots, the first of which has all the other items as its children.
    static func tree(_ items: [Item]) -> Widget {
        let view = CollectionView(layout: .list())
        let children = Array(items.dropFirst(30))
        _ = Tree(collectionView: view, roots: Array(items.prefix(30))) {
            $0.id == 0 ? children : []
        }
        return view
    }

    /// Ten items under each header.
    static func sectioned(_ items: [Item]) -> Widget {
        let view: CollectionView = CollectionView(layout: .list())
        let source: CollectionArrayDataSource<Item, ItemCell> = CollectionArrayDataSource(
            collectionView: view, array: [Item]())
        source.setHeader(HeaderCell.self)
        source.apply(
            (0..<items.count / 10).map {
                CollectionSection(id: $0, header: $0, items: Array(items[$0 * 10..<$0 * 10 + 10]))
            })
        return view
    }
}
