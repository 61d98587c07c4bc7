import GtkCollection
import PhotoCore
import WindowKit

/// The sidebar's content: a tree in a section of its own for each kind of group.
@MainActor
struct SidebarTrees {
    private final class Tree: TreeDataSource<SidebarRow, SidebarCell> {
        var group: SidebarGroup? { didSet { if group != oldValue { apply(group?.rows ?? []) } } }

        override func header(in section: Int) -> CellRecipe? {
            group?.title.map {
                CellRecipe(SidebarHeading.self, item: $0, at: IndexPath(item: 0, section: section))
            }
        }
    }

    private static let kinds: [SidebarGroup.Kind] = SidebarGroup.Kind.allCases

    private let trees: [Tree] = Self.kinds.map { _ in
        Tree(collectionView: nil, roots: [], children: \.children)
    }

    /// `pickHandler` is called for a click or Enter.
    func show(in view: CollectionView, pickHandler: @escaping (SidebarRow) -> Void) {
        for tree in trees { tree.onSelect(pickHandler) }
        view.dataSource = SectionedTableViewDataSource(dataSources: trees)
    }

    func apply(_ groups: [SidebarGroup]) {
        for (kind, tree) in zip(Self.kinds, trees) {
            let group: SidebarGroup? = groups.first { $0.id == kind }
            // A library of one folder starts out open. The timeline's years would push it out of view.
            if kind == .folders, tree.group == nil, let group, group.rows.count == 1 {
                tree.expand(group.rows[0].id)
            }
            tree.group = group
        }
    }

    func row(at indexPath: IndexPath?) -> SidebarRow? {
        guard let indexPath, trees.indices.contains(indexPath.section) else { return nil }
        return trees[indexPath.section].item(at: IndexPath(item: indexPath.item, section: 0))
    }

    /// Nil for a row that is under a collapsed one.
    func indexPath(of id: SidebarRow.ID) -> IndexPath? {
        for (section, tree) in trees.enumerated() {
            if let found = tree.indexPath(of: id) {
                return IndexPath(item: found.item, section: section)
            }
        }
        return nil
    }

    /// Expands what lies above a row, now or as soon as that is there.
    func uncover(_ id: SidebarRow.ID) {
        for ancestor in id.ancestors {
            for tree in trees where !tree.expandedIDs.contains(ancestor) { tree.expand(ancestor) }
        }
    }

    func onExpansion(_ handler: @escaping () -> Void) {
        for tree in trees { tree.expansionHandler = { _, _ in handler() } }
    }
}
