import FoundationEssentials
import GtkWidgets
import Platform
import TaskCore
import WindowKit

/// Takes the window from place to place and into searches, and has each remembered as it was left.
@MainActor
final class Navigator {
    let model: TaskListModel
    let searchBar = SearchBar(placeholder: tr("Search all lists"))
    let searchButton: ToggleButton
    /// Called while the place that is being left is still shown.
    var leaveHandler: (() -> Void)?
    /// Called when the model shows something else. It must refresh the list.
    var changeHandler: (() -> Void)?

    private let memory: PlaceMemory
    private let list: TaskListView
    /// Whether the first place is still to be scrolled to where it was left.
    private var isStarting: Bool = true
    /// What `show` was asked for before the tasks were loaded.
    private var awaited: String?

    init(list: TaskListView, settings: Settings) {
        self.list = list
        model = list.model
        memory = PlaceMemory(settings)
        model.options = memory.options(for: memory.lastPlace, today: model.options.today)
        searchButton = searchBar.makeButton()
        searchButton.focusesOnClick = false
        searchBar.changeHandler = { [weak self] in self?.search(for: $0) }
        Completer(for: searchBar.entry, model: model, isSearch: true)
    }

    var place: Place { model.options.place }

    func go(to new: Place) {
        guard new != place || model.options.isSearching else { return }
        leaveHandler?()
        rememberPosition()
        model.options = memory.options(for: new, today: model.options.today)
        memory.lastPlace = new
        searchBar.isOpen = false
        changeHandler?()
        list.position = memory.position(in: new)
    }

    /// Opens the list that a task lives in, with the task selected.
    func goToList(of task: TaskRecord) {
        go(to: .list(model.tree.directory.list(holding: task.section).id))
        uncover(task, showingHidden: true)
        guard let position = model.position(of: task.id) else { return }
        list.select([position])
        list.reveal(position, at: .center)
        list.takeFocus()
    }

    /// Goes to the task with this id; if there is none, to Today.
    func show(_ item: String) {
        awaited = model.isLoaded ? nil : item
        guard model.isLoaded else { return }
        if let task: TaskRecord = UUID(uuidString: item).flatMap(model.tree.task),
            task.trashed == nil
        {
            goToList(of: task)
        } else {
            go(to: .today)
        }
    }

    /// Unfolds whatever hides a task of this place.
    func uncover(_ task: TaskRecord, showingHidden: Bool = false) {
        guard model.position(of: task.id) == nil else { return }
        change { $0 = model.options(uncovering: task, showingHidden: showingHidden) }
    }

    func change(_ edit: (inout ViewOptions) -> Void) {
        var options: ViewOptions = model.options
        edit(&options)
        guard options != model.options else { return }
        // Between a list and a board, the view can't keep the selection itself.
        let selected: [UUID] =
            options.showsBoard == model.options.showsBoard ? [] : list.selectedTasks.map(\.id)
        model.options = options
        memory.remember(options)
        changeHandler?()
        guard !selected.isEmpty else { return }
        list.select(model.positions(of: selected))
        list.revealSelection()
    }

    /// Call it when the list has shown a change of the store. It leaves a place that is gone.
    func followStore() {
        guard model.isLoaded else { return }
        if exchange(&isStarting, with: false) { list.position = memory.position(in: place) }
        if model.tree.name(of: place) == nil { go(to: .defaultList) }
        if let awaited { show(awaited) }
    }

    func rememberPosition() {
        if !isStarting && !model.options.isSearching { memory.remember(list.position, in: place) }
    }

    private func search(for text: String) {
        let old: ViewOptions = model.options
        guard text != old.search else { return }
        rememberPosition()
        model.options = memory.options(for: place, search: text, today: old.today)
        changeHandler?()
        if old.isSearching && !model.options.isSearching && list.view.selectedRanges.isEmpty {
            list.position = memory.position(in: place)
        }
    }
}
