import GtkCollection
import Platform
import TaskCore

/// "Add Task" at the end of a group, which turns into a field.
final class GroupFooterCell: CollectionViewCell, ConfigurableCell {
    /// Makes the field, when it is first needed.
    var makeBar: (() -> QuickAddBar?)?
    /// Keeps what was typed for a group while its footer is out of view.
    var drafts: FooterDrafts = FooterDrafts()
    let button: Button = Button()
    private(set) var bar: QuickAddBar?
    private(set) var group: GroupID = .all

    private var place: Place = .defaultList
    private let column: Box = Box(.vertical)

    var hasFocus: Bool { column.containsFocus }

    override func makeContent() -> Widget {
        button.setContent(
            Box(.horizontal, spacing: 11, [Image(iconName: Icon.add), Label(tr("Add Task"))]))
        button.setStyleClass("flat")
        button.clickHandler = { [weak self] in self?.showBar()?.entry.focusAtEnd() }
        column.append(button)
        column.setStyleClass("group-footer")
        column.onKeyPress { [weak self] key in
            guard let self, key.name == "Escape", !button.isVisible else { return false }
            bar?.draft = TaskDraft()
            hideBar()
            // Not the rows, where typing on would tick whichever has the cursor.
            button.focus()
            return true
        }
        return column
    }

    func configure(_ header: GroupHeader, at indexPath: IndexPath) {
        (group, place) = (header.id, drafts.place)
        button.accessibleName = tr("Add a task to “%s”", header.title.abridged)
        if let draft = drafts.take(of: group, in: place) { showBar()?.draft = draft }
    }

    override func prepareForReuse() {
        super.prepareForReuse()
        if let draft = bar?.draft, !draft.isEmpty { drafts.keep(draft, of: group, in: place) }
        bar?.draft = TaskDraft()
        hideBar()
    }

    private func showBar() -> QuickAddBar? {
        if bar == nil, let made = makeBar?() {
            bar = made
            column.append(made)
            made.entry.onFocusChange { [weak self] hasFocus in
                if !hasFocus { MainLoop.idle { self?.hideBarIfLeft() } }
            }
        }
        bar?.isVisible = true
        button.isVisible = false
        return bar
    }

    /// A picker takes the focus too, and needs the field to point at.
    private func hideBarIfLeft() {
        guard let bar, !bar.isDestroyed, bar.draft.isEmpty else { return }
        if !bar.containsFocus && bar.focused(Popover.self) == nil { hideBar() }
    }

    private func hideBar() {
        button.isVisible = true
        bar?.isVisible = false
    }
}
