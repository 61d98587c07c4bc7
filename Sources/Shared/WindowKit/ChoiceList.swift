import GtkCollection
import Platform

/// A choice among any number of the user's things: a search field over a recycled list.
/// The field keeps the focus, and Up, Down and Enter work the list from there.
@MainActor
package final class ChoiceList {
    fileprivate struct Choice: Identifiable, Equatable {
        /// The index among all the names.
        let id: Int
        let name: String
        let isTicked: Bool
    }

    package let widget: Box
    package let field: Entry
    package let view = CollectionView(layout: .list(rowHeight: ChoiceCell.height))
    /// Called with the index of a name on a click or Enter.
    package var pickHandler: ((Int) -> Void)?

    private let all: [Choice]
    private let search: NameSearch
    private let source: CollectionArrayDataSource<Choice, ChoiceCell>
    private var shown: [Choice]

    /// - Parameters:
    ///   - current: The name that is ticked.
    ///   - selected: The name that is selected at first, if that is not the current one.
    ///   - height: The most that the list may take, in pixels.
    package init(
        _ names: [String], current: Int? = nil, selected: Int? = nil, placeholder: String,
        height: Int
    ) {
        all = names.enumerated().map { Choice(id: $0, name: $1, isTicked: $0 == current) }
        shown = all
        search = NameSearch(names)
        source = CollectionArrayDataSource(collectionView: view, array: all)
        field = Entry(placeholder: placeholder)
        field.refuseEmoji()
        field.setIcon("edit-find-symbolic")
        widget = Box(.vertical, spacing: 6, [field, view])
        let nothing = Label(tr("Nothing found"))
        nothing.textAlignment = .center
        nothing.setStyleClass("dim-label")
        view.placeholder = nothing
        view.animatesUpdates = false
        view.accessibleName = placeholder
        view.setStyleClass("choice-list")
        let border: Int = 2
        let rows: Int = max(1, min(names.count, (height - border) / ChoiceCell.height))
        view.setMinimumSize(height: rows * ChoiceCell.height + border)
        select(selected ?? current ?? 0, position: .center)

        field.changeHandler = { [weak self] in self?.filter(by: $0) }
        field.submitHandler = { [weak self] _ in
            if let self, let selectedIndex { pickHandler?(selectedIndex) }
        }
        field.onKeyPress { [weak self] in self?.moveSelection(by: $0) ?? false }
        source.collectionItemSelectionHandler = { [weak self] in
            if let self { pickHandler?(shown[$0.item].id) }
        }
    }

    /// The index of the selected name; nil while the search finds none.
    package var selectedIndex: Int? { view.selectedIndexPaths.first.map { shown[$0.item].id } }

    private func filter(by query: String) {
        shown = search.matches(query).map { all[$0] }
        source.apply(shown)
        select(0)
    }

    private func moveSelection(by key: KeyPress) -> Bool {
        let steps: [String: Int] = ["Up": -1, "Down": 1, "Page_Up": -6, "Page_Down": 6]
        guard key.modifiers.isEmpty, let step = steps[key.name] else { return false }
        select((view.selectedIndexPaths.first?.item ?? 0) + step)
        return true
    }

    private func select(_ row: Int, position: ScrollPosition = .nearest) {
        guard !shown.isEmpty else { return }
        let indexPath = IndexPath(item: max(0, min(row, shown.count - 1)), section: 0)
        view.select([indexPath])
        view.scrollTo(indexPath, position: position)
    }
}

private final class ChoiceCell: CollectionViewCell, ConfigurableCell {
    static let height: Int = 32

    private let label = Label()
    private let tick = Image(iconName: "object-select-symbolic")

    override func makeContent() -> Widget {
        label.expandsHorizontally = true
        tick.accessibleName = tr("Current")
        return Box(.horizontal, spacing: 8, [label, tick])
    }

    func configure(_ choice: ChoiceList.Choice, at indexPath: IndexPath) {
        // No row is wide enough for more.
        label.text = String(choice.name.prefix(200))
        tick.isVisible = choice.isTicked
    }
}
