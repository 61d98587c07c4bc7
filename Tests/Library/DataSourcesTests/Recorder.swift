import DataSources
import Testing

struct Item: Identifiable, Equatable {
    let id: Int
    var version = 0
    var height = 20

    /// For the layouts that ask for one.
    var size: CellSize { CellSize(width: 20 + id % 7 * 25, height: height) }
}

func items(_ ids: some Sequence<Int>) -> [Item] { ids.map { Item(id: $0) } }
func path(_ item: Int, _ section: Int = 0) -> IndexPath { IndexPath(item: item, section: section) }

final class ItemCell: ConfigurableCell {
    static var onConfigure: ((Item, IndexPath) -> Void)?
    var item: Item?

    func configure(_ item: Item, at indexPath: IndexPath) {
        self.item = item
        Self.onConfigure?(item, indexPath)
    }

    func prepareForReuse() { item = nil }
}

final class TitleCell: ConfigurableCell {
    var title: String?

    func configure(_ title: String, at indexPath: IndexPath) { self.title = title }
}

/// A view with no display: it keeps the last display list, and counts cells.
@MainActor
final class Recorder: CollectionSurface, DataSourceHost {
    var engine: CollectionEngine!
    var displayList: DisplayList!
    var made = 0
    var configured: [Int] = []
    var focus: (slot: Slot, isEditing: Bool)?
    var allowsAnimation = false
    lazy var keys = KeyboardInput(engine: engine)
    lazy var pointer = PointerInput(engine: engine)

    init(_ layout: CollectionLayout = .list(rowHeight: 20), width: Int = 300, height: Int = 200) {
        engine = CollectionEngine(layout: layout, surface: self)
        engine.resize(width: width, height: height)
        ItemCell.onConfigure = { [weak self] item, _ in self?.configured.append(item.id) }
    }

    var dataSource: DataSource? {
        get { engine.source }
        set { engine.setSource(newValue) }
    }

    @discardableResult
    func show(_ array: [Item]) -> CollectionArrayDataSource<Item, ItemCell> {
        CollectionArrayDataSource(collectionView: self, array: array)
    }

    /// Sections titled by their number, under headers of 30 pixels.
    @discardableResult
    func show(titled sections: [[Item]]) -> CollectionArrayDataSource<Item, ItemCell> {
        let source = show([])
        source.setHeader(TitleCell.self)
        source.apply(titled(sections))
        return source
    }

    var ids: [Int] { engine.shown.compactMap { ($0.cell as? ItemCell)?.item?.id } }
    var titles: [String] { engine.shown.compactMap { ($0.cell as? TitleCell)?.title } }
    var highlighted: [Int] {
        engine.shown.filter(\.isSelected).compactMap { ($0.cell as? ItemCell)?.item?.id }
    }

    var frames: [Rect] { engine.shown.compactMap(\.frame) }

    func slot(_ id: Int) -> Slot? { engine.shown.first { ($0.cell as? ItemCell)?.item?.id == id } }
    func top(_ id: Int) -> Int? { slot(id)?.frame?.y }

    func centre(_ id: Int) -> Point {
        let frame = slot(id)!.frame!
        return Point(x: frame.x + frame.width / 2, y: frame.y + frame.height / 2)
    }

    func click(_ id: Int, _ keys: SelectionKeys = []) {
        let point = centre(id)
        pointer.press(at: point, keys: keys)
        pointer.release(at: point)
    }

    var drags: DragInput { pointer.drags }

    /// Starts to drag an item, and returns the drag.
    @discardableResult
    func grab(_ id: Int) -> DragSession? {
        pointer.press(at: centre(id))
        return pointer.drag(to: centre(id)) ? drags.session : nil
    }

    /// These two go on with the view's own drag.
    func dragOver(_ point: Point) { drags.move(drags.session!, to: point) }

    func drop(at point: Point) {
        drags.drop(drags.session!, at: point)
        pointer.cancel()
    }

    func canShow(_ type: any ReusableCell.Type) -> Bool { true }
    func adopt(_ slot: Slot) { made += 1 }

    func measure(_ slot: Slot, breadth: Int, isVertical: Bool) -> Int {
        (slot.cell as? ItemCell)?.item?.height ?? 30
    }

    func willRelease(_ slot: Slot) { if focus?.slot === slot { focus = nil } }
    func didRecycle(_ slot: Slot) {}
    func discard(_ slot: Slot) {}
    func show(_ displayList: DisplayList) { self.displayList = displayList }
}

func titled(_ sections: [[Item]]) -> [CollectionSection<Int, String, Item>] {
    sections.enumerated().map { CollectionSection(id: $0, header: "S\($0)", items: $1) }
}
