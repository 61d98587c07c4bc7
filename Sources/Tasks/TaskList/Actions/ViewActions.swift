import GtkWidgets
import Platform
import TaskCore
import WindowKit

/// Grouping, done tasks, folding and search: what is shown, and not what is stored.
@MainActor
final class ViewActions {
    let searchBar: SearchBar = SearchBar(placeholder: tr("Search titles, notes and tags"))
    let searchButton: ToggleButton
    /// Called when the model shows something else.
    var changeHandler: (() -> Void)?
    private(set) lazy var menuButton: MenuButton = MenuButton("") {
        [weak self] in self?.menu ?? Menu()
    }

    private let menuTitle: Label = Label(tr("Group"))
    private let model: TaskListModel
    private let settings: Settings
    private var groupings: [Grouping: Action] = [:]
    private let showDone: Action = Action(
        tr("Show Done Tasks"), shortcuts: ["<Control>h"], kind: .toggle)

    static func remembered(in settings: Settings) -> ViewOptions {
        var options: ViewOptions = ViewOptions()
        options.grouping = settings[string: "grouping"].flatMap(Grouping.init) ?? .section
        options.showsDone = settings[bool: "show-done"] ?? true
        options.collapsed = Set(settings[strings: "collapsed"].compactMap(GroupID.init(text:)))
        return options
    }

    init(model: TaskListModel, window: AppWindow) {
        self.model = model
        settings = window.settings
        searchButton = searchBar.makeButton()
        let titles: [String] = [
            tr("Group by Section"), tr("Group by Priority"), tr("Group by Due Date"), tr("Ungroup"),
        ]
        for (index, grouping) in Grouping.allCases.enumerated() {
            groupings[grouping] = Action(
                titles[index], shortcuts: ["<Control>\(index + 1)"], kind: .choice
            ) {
                [weak self] in self?.change { $0.grouping = grouping }
            }
        }
        showDone.handler = { [weak self] in self?.change { $0.showsDone.toggle() } }
        for button in [menuButton, searchButton] { button.focusesOnClick = false }
        searchBar.changeHandler = { [weak self] text in self?.change { $0.search = text } }
        let face: Box = Box(
            .horizontal, spacing: 6, [Image(iconName: "view-list-bullet-symbolic"), menuTitle])
        face.horizontalAlignment = .center
        menuButton.setContent(face)
        menuButton.describe(as: tr("Group Tasks"))
        setNarrow(window.isNarrow)
        markChoices()
    }

    var actions: [Action] {
        Grouping.allCases.compactMap { groupings[$0] } + [showDone, searchBar.makeAction()]
    }

    func setNarrow(_ isNarrow: Bool) {
        menuTitle.isVisible = !isNarrow
        menuButton.setStyleClass("image-button", isNarrow)
        menuButton.setStyleClass("text-button", false)
    }

    func toggleCollapsed(_ group: GroupID) {
        change { $0.collapsed.formSymmetricDifference([group]) }
    }

    func showSections(unfolding group: GroupID) {
        searchBar.isOpen = false
        change {
            $0.grouping = .section
            $0.collapsed.remove(group)
        }
    }

    /// Undoes whatever hides an open task.
    func uncover(_ task: TaskRecord) {
        guard model.position(of: task.id) == nil else { return }
        searchBar.isOpen = false
        let group: GroupID = model.group(of: task)
        change { $0.collapsed.remove(group) }
    }

    private var menu: Menu { Menu(Grouping.allCases.compactMap { groupings[$0] }, [showDone]) }

    private func change(_ edit: (inout ViewOptions) -> Void) {
        var options: ViewOptions = model.options
        edit(&options)
        guard options != model.options else { return }
        model.options = options
        settings[string: "grouping"] = options.grouping.rawValue
        settings[bool: "show-done"] = options.showsDone
        settings[strings: "collapsed"] = options.collapsed.map(\.text).sorted()
        markChoices()
        changeHandler?()
    }

    private func markChoices() {
        for (grouping, action) in groupings { action.isOn = grouping == model.options.grouping }
        showDone.isOn = model.options.showsDone
    }
}
