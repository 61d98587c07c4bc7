import CGtk
import Foundation
import GtkCollection
import TestSupport
import Testing
import WindowTestSupport

@MainActor @Suite(.serialized)
struct StockCellTests {
    init() { TestDisplay.start() }

    @Test func closureSectionsFollowTheirModels() async throws {
        let view = CollectionView(layout: .list())
        let words = TableViewDataSource(models: ["a <b>"], reuseIdentifier: "Word") {
            $1.title = $0
        }
        let numbers = TableViewDataSource(models: rows(0..<3), reuseIdentifier: "Row") {
            row, cell in
            cell.title = row.text
            if row.version == 0 { cell.subtitle = "new" }
        }
        var reused = 0
        view.dataSource = SectionedTableViewDataSource(dataSources: [words, numbers])
        view.cellReuseHandler = { _ in reused += 1 }
        view.animatesUpdates = false
        let window = try await TestDisplay.show(view)
        defer { window.destroy() }
        view.select([path(2, 1)])
        words.models.append("c")
        numbers.models = [Row(id: 2, version: 1), Row(id: 0)]
        let cells = view.visibleIndexPaths.compactMap { view.cell(at: $0) as? TableViewCell }
        #expect(cells.map(\.title) == ["a <b>", "c", "Row 2.1", "Row 0.0"])
        #expect(cells.map(\.subtitle) == [nil, nil, nil, "new"])
        #expect(view.selectedIndexPaths == [path(0, 1)] && reused == 1)
    }

    final class FileCell: BuilderCell, ConfigurableCell {
        static var file = ""
        override class var source: Source { .file(file) }

        func configure(_ text: String, at indexPath: IndexPath) { setText(text, of: "content") }
    }

    @Test func aCellComesFromAUIFile() async throws {
        let folder = try ScratchFolder()
        FileCell.file = folder["cell.ui"]
        try #"<interface><object class="GtkLabel" id="content"/></interface>"#
            .write(toFile: FileCell.file, atomically: false, encoding: .utf8)
        let view = SectionView()
        view.set(sections: [SectionWithoutHeaderFooter<FileCell>(items: ["one", "two"])])
        let window = try await TestDisplay.show(view)
        defer { withExtendedLifetime(folder) { window.destroy() } }
        let label = try #require(view.cell(at: path(1)) as? FileCell).widget("content")
        #expect(label.isOnScreen && String(cString: gtk_label_get_text(label.cast())) == "two")
    }
}
