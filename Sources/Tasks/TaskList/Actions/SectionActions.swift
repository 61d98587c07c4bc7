import FoundationEssentials
import GtkWidgets
import Platform
import TaskCore
import WindowKit

/// What can be done to sections.
@MainActor
final class SectionActions {
    private typealias Edits = (rename: Action, up: Action, down: Action, delete: Action)

    let newButton: Button = Button(iconName: "folder-new-symbolic", name: tr("New Section"))

    private let editing: Editing
    private let list: TaskListView
    private let options: ViewActions
    private let export: (UUID) -> Void
    private lazy var prompt: TextPrompt = makePrompt()

    init(
        editing: Editing, list: TaskListView, options: ViewActions, window: AppWindow,
        export: @escaping (UUID) -> Void
    ) {
        (self.editing, self.list, self.options, self.export) = (editing, list, options, export)
        newButton.clickHandler = { [weak self] in self?.prompt.open() }
        let add: Action = Action(
            tr("New Section"), shortcuts: ["<Control><Shift>n"], handler: newButton.clickHandler)
        let fold: Action = Action(tr("Collapse or Expand"), shortcuts: ["<Control>period"]) {
            guard let group = list.currentGroup, group != .all else { return }
            options.toggleCollapsed(group)
            list.focusHeader(of: group)
        }
        let steps: [Action] = [
            Action(tr("Previous Header"), shortcuts: ["<Alt>Page_Up"]) {
                list.focusHeader(step: -1)
            },
            Action(tr("Next Header"), shortcuts: ["<Alt>Page_Down"]) { list.focusHeader(step: 1) },
        ]
        let edits: Edits = edits { list.currentGroup?.sectionID }
        window.add(
            [add, fold] + steps + [edits.rename, edits.up, edits.down, edits.delete],
            under: tr("Sections"))
    }

    func menu(for id: UUID) -> Menu {
        let tree: TaskTree = editing.model.tree
        let edits: Edits = edits { id }
        for action in [edits.rename, edits.delete] {
            action.isEnabled = id != SectionRecord.inboxID
        }
        edits.up.isEnabled = id != tree.sections.first?.id
        edits.down.isEnabled = id != tree.sections.last?.id
        let exporting: Action = Action(tr("Export Section…")) { [export] in export(id) }
        return Menu([edits.rename, edits.up, edits.down], [exporting], [edits.delete])
    }

    /// Moves a section so that it has `index` others before it.
    func move(_ id: UUID, to index: Int) {
        let hadFocus: Bool = list.focusedGroup == .section(id)
        editing.perform {
            try $0.sections.move(id, to: index)
        } then: { [list] _ in
            if hadFocus { list.focusHeader(of: .section(id)) } else { list.reveal(.section(id)) }
        }
    }

    func rename(_ id: UUID, from text: String? = nil) {
        guard let section = editing.model.tree.section(id) else { return }
        guard !section.isInbox else { return editing.report(TaskError.inboxIsFixed) }
        if list.header(of: .section(id)) == nil { list.reveal(.section(id)) }
        list.header(of: .section(id))?.title.rename(
            text ?? section.name, name: tr("Section name"), in: list, editing: editing
        ) {
            try $0.sections.rename(id, to: $1)
        } retry: { [weak self] in
            self?.rename(id, from: $0)
        }
    }

    private func edits(on section: @escaping () -> UUID?) -> Edits {
        func action(
            _ title: String, _ shortcut: String, _ run: @escaping (SectionActions, UUID) -> Void
        ) -> Action {
            Action(title, shortcuts: [shortcut]) { [weak self] in
                if let self, let id = section() { run(self, id) }
            }
        }
        return (
            action(tr("Rename Section"), "<Shift>F2") { $0.rename($1) },
            action(tr("Move Section Up"), "<Alt><Shift>Page_Up") { $0.shift($1, by: -1) },
            action(tr("Move Section Down"), "<Alt><Shift>Page_Down") { $0.shift($1, by: 1) },
            action(tr("Delete Section"), "<Control><Shift>Delete") { actions, id in
                actions.editing.perform(announcing: true) { try $0.sections.remove(id) }
            }
        )
    }

    private func shift(_ id: UUID, by step: Int) {
        if let index = editing.model.tree.index(ofSection: id) { move(id, to: index + step) }
    }

    private func makePrompt() -> TextPrompt {
        let prompt: TextPrompt = TextPrompt(
            pointingAt: newButton, name: tr("Section name"),
            hint: tr("Name the new section, and press Enter."))
        prompt.submitHandler = { [editing, list, options] name, finish in
            editing.perform {
                try $0.sections.add(SectionRecord(name: name))
            } then: { section in
                finish(section != nil)
                guard let section else { return }
                options.showSections()
                list.reveal(.section(section.id))
            }
        }
        return prompt
    }
}
