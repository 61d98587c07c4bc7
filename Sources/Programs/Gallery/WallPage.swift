// Justified rows: a hundred thousand shapes, none cropped, in lines that all end flush.
import GtkCollection

private struct Print {
    let number: Int
    let shape: CellSize
}

private final class PrintCell: CollectionViewCell, ConfigurableCell {
    static let hues: [String] = ["#e07a5f", "#3d9970", "#457b9d", "#b5838d", "#c9a227"]

    private let label = Label()

    static func size(for print: Print, width: Int) -> CellSize? { print.shape }

    override func makeContent() -> Widget {
        label.textAlignment = .center
        label.setMargin(2)
        label.setStyleClass("print")
        return label
    }

    func configure(_ print: Print, at indexPath: IndexPath) {
        label.text = "\(print.shape.width):\(print.shape.height)"
        for hue in Self.hues.indices {
            label.setStyleClass("hue-\(hue)", hue == print.number % Self.hues.count)
        }
    }
}

@MainActor
func makeWallPage() -> Widget {
    let rules: [String] = PrintCell.hues.enumerated().map { ".hue-\($0) { background: \($1); }" }
    StyleSheet.add(".print { color: white; }" + rules.joined())
    let shapes: [(Int, Int)] = [(3, 2), (2, 3), (4, 3), (1, 1), (16, 9), (3, 2), (4, 1)]
    let prints: [Print] = (0..<100_000).map { number in
        let (width, height): (Int, Int) = shapes[number * number % 23 % shapes.count]
        return Print(number: number, shape: CellSize(width: width, height: height))
    }
    let view = CollectionView(layout: .justified(rowHeight: 130))
    view.selectionMode = .multiple
    _ = CollectionArrayDataSource<Print, PrintCell>(collectionView: view, array: prints)
    return view
}
