import GtkWidgets
import Platform
import TaskCore
import TaskFormats

/// The row of an import's preview in which the user chooses the list that takes the tasks.
@MainActor
struct ListChoice {
    let menu: ComboBox
    let widget: Box

    /// `choose` gets nil for the lists that the file names.
    init(
        for result: ImportResult, fileName: String, in directory: Directory,
        choose: @escaping (ListRecord?) -> Void
    ) {
        let current: [ListRecord] = directory.lists.filter {
            !$0.isArchived || $0.id == result.target?.id
        }
        var choices: [(title: String, list: ListRecord?)] = current.map { ($0.name.abridged, $0) }
        if result.hasOwnLists { choices.insert((tr("The lists that the file names"), nil), at: 0) }
        let stem: String = fileName[..<(fileName.lastIndex(of: ".") ?? fileName.endIndex)].stripped
        if !stem.isEmpty,
            !directory.lists.contains(where: { $0.name.caseFolded == stem.caseFolded })
        {
            choices.append((tr("New list “%s”", stem.abridged), ListRecord(name: stem)))
        }
        let chosen: ListRecord? =
            result.hasOwnLists ? nil : result.target ?? directory.list(ListRecord.defaultID)
        menu = ComboBox(choices.map(\.title), name: tr("List"))
        menu.selectedIndex = choices.firstIndex { $0.list?.id == chosen?.id }
        menu.expandsHorizontally = true
        menu.changeHandler = { [choices] in choose(choices[$0].list) }
        let label = Label(tr("List"))
        label.shortening = .never
        widget = Box(.horizontal, spacing: 12, [label, menu])
    }
}
