import CGtk
import GtkCollection
import WindowTestSupport

struct Row: Identifiable, Equatable {
    let id: Int
    var version = 0

    var text: String { "Row \(id).\(version)" }
}

func rows(_ ids: some Sequence<Int>) -> [Row] { ids.map { Row(id: $0) } }
func path(_ item: Int, _ section: Int = 0) -> IndexPath { IndexPath(item: item, section: section) }

final class RowCell: CollectionViewCell, ConfigurableCell {
    let check = CheckButton()
    let label = Label()

    override func makeContent() -> Widget { Box(.horizontal, [check, label]) }

    func configure(_ row: Row, at indexPath: IndexPath) {
        label.text = row.text
        check.isChecked = row.id % 3 == 0
    }
}

final class HeaderCell: CollectionViewCell, ConfigurableCell {
    let label = Label()

    override func makeContent() -> Widget {
        label.setMargin(10)
        return label
    }

    func configure(_ title: String, at indexPath: IndexPath) { label.text = title }
}

func titled(_ sections: [[Row]]) -> [CollectionSection<Int, String, Row>] {
    sections.enumerated().map { CollectionSection(id: $0, header: "S\($0)", items: $1) }
}

/// A view in a real window of 600 by 400 pixels, which closes with this object.
@MainActor
final class Shown {
    let view: CollectionView
    let source: CollectionArrayDataSource<Row, RowCell>
    let window: Window

    init(_ array: [Row], layout: CollectionLayout = .list(rowHeight: 40)) async throws {
        TestDisplay.start()
        view = CollectionView(layout: layout)
        source = CollectionArrayDataSource(collectionView: view, array: array)
        source.setHeader(HeaderCell.self)
        window = try await TestDisplay.show(view)
    }

    isolated deinit { window.destroy() }

    func cell(_ indexPath: IndexPath) -> RowCell? { view.cell(at: indexPath) as? RowCell }

    /// The GtkListBoxRow or GtkFlowBoxChild of an item.
    func holder(_ indexPath: IndexPath) -> Widget? {
        cell(indexPath).flatMap {
            Widget.wrapper(of: gtk_widget_get_parent(gtk_widget_get_parent($0.label.pointer)))
        }
    }

    func point(_ x: Int, _ y: Int) -> Input.Point { Input.point(in: view, x: x, y: y) }

    var selected: [Int] { view.selectedIndexPaths.map { source.item(at: $0)!.id } }
    /// Those of spare cells too, which wait hidden in their boxes.
    var allLabels: [Label] { view.descendants.compactMap { $0 as? Label } }
    var labels: [String] { allLabels.filter(\.isOnScreen).map(\.text) }
}
