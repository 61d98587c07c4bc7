import DataSources
import TestSupport
import Testing

@MainActor
struct ProviderTests {
    /// Written the natural way, with no optionals.
    class Shelf: CollectionDataProvider {
        let announcer = ChangeAnnouncer()
        var sections: [[Item]] = [items(0..<9)]

        func numberOfSections() -> Int { sections.count }
        func numberOfItems(in section: Int) -> Int { sections[section].count }
        func item(at indexPath: IndexPath) -> Item? { sections[indexPath.section][indexPath.item] }
        func id(at indexPath: IndexPath) -> Int { sections[indexPath.section][indexPath.item].id }
    }

    final class Subshelf: Shelf {}

    @Test func anAnnouncerAndIDsNeedNoOptional() {
        let (view, shelf) = (Recorder(), Subshelf())
        _ = CollectionDataSource<Shelf, ItemCell>(collectionView: view, provider: shelf)
        view.click(2)
        shelf.announcer.announce(.reload) { shelf.sections[0].reverse() }
        #expect(view.ids == (0..<9).reversed() && view.highlighted == [2])
    }

    @Test(arguments: [
        ChangeAnnouncer.Change.insert(0..<2, in: 0), .insert(12..<13, in: 0), .insert(0..<1, in: 1),
        .insertSections(0..<1), .move(from: path(0), to: path(1)),
    ])
    func anAnnouncementThatDoesntFitIsReported(change: ChangeAnnouncer.Change) {
        let (view, shelf) = (Recorder(), Shelf())
        let source = CollectionDataSource<Shelf, ItemCell>(collectionView: view, provider: shelf)
        var errors: [String] = []
        source.errorHandler = { errors.append($0.description) }
        shelf.sections[0].append(Item(id: 9))
        shelf.announcer.announce(.insert(9..<10, in: 0)) {}
        #expect(errors == [])
        shelf.announcer.announce(change) { shelf.sections[0].append(Item(id: 10)) }
        #expect(errors.count == 1 && errors[0].contains("doesn't fit"))
    }

    func edit(_ model: inout [[Item]], _ random: inout SeededGenerator, id: Int)
        -> ChangeAnnouncer.Change
    {
        guard !model.isEmpty, !random.chance(0.15) else {
            let section = random.int(0..<model.count + 1)
            model.insert(contentsOf: [items(id..<id + 3), items(id + 3..<id + 5)], at: section)
            return .insertSections(section..<section + 2)
        }
        let (one, other) = (random.int(model.indices), random.int(model.indices))
        let index = random.int(0..<max(1, model[one].count))
        switch random.int(0..<8) {
        case 0:
            model.remove(at: one)
            return .removeSections(one..<one + 1)
        case 1:
            model.insert(model.remove(at: one), at: other)
            return .moveSection(from: one, to: other)
        case 2,
            _ where model[one].isEmpty:
            model[one].insert(Item(id: id), at: index)
            return .insert(index..<index + 1, in: one)
        case 3:
            model[one].remove(at: index)
            return .remove(index..<index + 1, in: one)
        case 4:
            model[one][index].height += 7
            return .update([path(index, one)])
        default:
            let item = model[one].remove(at: index)
            let target = random.int(0..<model[other].count + 1)
            model[other].insert(item, at: target)
            return .move(from: path(index, one), to: path(target, other))
        }
    }

    @Test(arguments: 0..<20) func batchesOfStatedChangesCarryCellsAndSelection(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let (view, shelf) = (Recorder(seed % 2 == 0 ? .flow() : .list(), height: 30_000), Shelf())
        let source = CollectionDataSource<Shelf, ItemCell>(collectionView: view, provider: shelf)
        source.itemSizeHandler = { item, _ in item.size }
        source.errorHandler = { Issue.record($0) }
        view.engine.changeSelection(.setMode(.multiple))
        for step in 1..<40 {
            let before = Array(shelf.sections.joined())
            let selected = before.map(\.id).filter { _ in random.chance(0.3) }
            source.select(ids: selected)
            var model = shelf.sections
            let changes = (0..<random.int(1..<5)).map {
                edit(&model, &random, id: step * 100 + $0 * 10)
            }
            view.configured = []
            shelf.announcer.announce(.batch(changes)) { shelf.sections = model }
            let after = Array(model.joined())
            try #require(
                view.engine.shown.map { ($0.cell as? ItemCell)?.item } == after, "step \(step)")
            try #require(view.frames.map(\.height) == after.map(\.height), "step \(step)")
            try #require(source.selectedIDs == after.map(\.id).filter(selected.contains))
            try #require(
                Set(view.configured) == Set(after.filter { !before.contains($0) }.map(\.id)))
        }
    }
}
