import FoundationEssentials
import GtkWidgets
import Platform
import TaskCore
import WindowKit

/// Grouping, the board, done tasks and folding: how the place looks, and not what is stored.
@MainActor
final class ViewActions {
    private(set) lazy var menuButton: MenuButton = MenuButton("") {
        [weak self] in self?.menu ?? Menu()
    }

    private let menuTitle = Label(tr("Group"))
    private let navigator: Navigator

    private var options: ViewOptions { navigator.model.options }

    init(navigator: Navigator, isNarrow: Bool) {
        self.navigator = navigator
        menuButton.focusesOnClick = false
        let face = Box(
            .horizontal, spacing: 6, [Image(iconName: "view-list-bullet-symbolic"), menuTitle])
        face.horizontalAlignment = .center
        menuButton.setContent(face)
        menuButton.describe(as: tr("Group Tasks"))
        setNarrow(isNarrow)
    }

    var actions: [Action] { groupings + [board, showDone, showLater] }

    func setNarrow(_ isNarrow: Bool) {
        menuTitle.isVisible = !isNarrow
        menuButton.setStyleClass("image-button", isNarrow)
        menuButton.setStyleClass("text-button", false)
    }

    func toggleCollapsed(_ group: GroupID) {
        navigator.change { $0.collapsed.formSymmetricDifference([group]) }
    }

    func setFolded(_ task: UUID, _ isFolded: Bool) {
        let tree: TaskTree = navigator.model.tree
        navigator.change { options in
            // So that the settings don't grow for ever.
            options.folded = options.folded.filter { tree.task($0) != nil && $0 != task }
            if isFolded { options.folded.insert(task) }
        }
    }

    func showSections(unfolding group: GroupID) {
        navigator.searchBar.isOpen = false
        navigator.change {
            $0.grouping = .section
            $0.collapsed.remove(group)
        }
    }

    private var menu: Menu {
        let isList: Bool = options.shownPlace?.listID != nil
        let switches: [Action] =
            (options.place.isPast ? [] : [showDone])
            + (options.shownPlace?.goesByDate == false ? [showLater] : [])
        return Menu(groupings + (isList ? [board] : []), switches)
    }

    private var groupings: [Action] {
        let byList: Bool = options.shownPlace != nil && options.place.listID == nil
        let titles: [String] = [
            byList ? tr("Group by List") : tr("Group by Section"), tr("Group by Priority"),
            options.shownPlace?.goesByDate == true ? tr("Group by Day") : tr("Group by Due Date"),
            tr("Ungroup"),
        ]
        return Grouping.allCases.enumerated().map { index, grouping in
            Action(
                titles[index], shortcuts: ["<Control>\(index + 1)"], kind: .choice,
                isOn: options.grouping == grouping && !options.showsBoard
            ) { [weak navigator] in
                navigator?.change { ($0.grouping, $0.isBoard) = (grouping, false) }
            }
        }
    }

    private var board: Action {
        Action(tr("Board"), shortcuts: ["<Control>5"], kind: .choice, isOn: options.showsBoard) {
            [weak navigator] in navigator?.change { ($0.grouping, $0.isBoard) = (.section, true) }
        }.when { [weak self] in self?.options.shownPlace?.listID != nil }
    }

    private var showDone: Action {
        Action(
            tr("Show Done Tasks"), shortcuts: ["<Control>h"], kind: .toggle, isOn: options.showsDone
        ) { [weak navigator] in navigator?.change { $0.showsDone.toggle() } }
    }

    private var showLater: Action {
        Action(
            tr("Show Tasks That Start Later"), shortcuts: ["<Control><Shift>h"], kind: .toggle,
            isOn: options.showsLater
        ) { [weak navigator] in navigator?.change { $0.showsLater.toggle() } }
    }
}
