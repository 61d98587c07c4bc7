// Style 3: a text list above a colour grid. The tiles state a size, which makes theirs a grid.
import GtkCollection

@MainActor
func makeSectionsPage() -> Widget {
    let notes: [String] = [
        "Each section has its own cell, header and footer types.",
        "These rows are sized from their content, so a long one such as this takes as many lines "
            + "as it needs, and takes more when the window is made narrow.",
    ]
    let hues: [Int] = Array(stride(from: 0, to: 360, by: 6))
    let view: SectionView = SectionView()
    (view.itemSpacing, view.lineSpacing, view.contentInset) = (4, 4, Insets(all: 8))
    view.layout.stickyHeaders = true
    view.selectionMode = .multiple
    view.set(sections: [
        Section<TextCell, CaptionCell, CaptionCell>(
            items: notes, header: "Text", footer: "2 notes"),
        Section<ColorCell, CaptionCell, CaptionCell>(
            items: hues, header: "Colours", footer: "\(hues.count) hues"
        ) { print("Hue \($0)°") },
    ])
    return view
}
