// A view that scrolls sideways.
import GtkCollection

@MainActor
func makeStripPage() -> Widget {
    let strip: SectionView = SectionView(axis: .horizontal)
    let tiles: CollectionLayout = .grid(itemWidth: 96, itemHeight: 96)
    strip.set(sections: [
        SectionWithoutHeaderFooter<ColorCell>(items: Array(0..<360), layout: tiles)
    ])
    strip.setMinimumSize(height: 120)
    strip.verticalAlignment = .center
    return strip
}
