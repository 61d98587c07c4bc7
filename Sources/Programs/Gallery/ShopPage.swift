// A shop front: shelves that each scroll sideways, in a view that scrolls down.
import GtkCollection

@MainActor
func makeShopPage() -> Widget {
    let shelves: [any BaseSection] = (0..<200).map { shelf in
        var layout: CollectionLayout =
            shelf == 0
            ? .carousel(itemWidth: 300, itemHeight: 170)
            : .carousel(itemWidth: 110, itemHeight: 110)
        layout.insets = Insets(leading: 12, bottom: 8, trailing: 12)
        return Section<ColorCell, CaptionCell, NoCell>(
            items: (0..<1000).map { (shelf * 47 + $0 * 13) % 360 },
            header: shelf == 0 ? "Featured" : "Shelf \(shelf)", layout: layout
        ) { print("Hue \($0)°") }
    }
    let view = SectionView()
    view.set(sections: shelves)
    return view
}
