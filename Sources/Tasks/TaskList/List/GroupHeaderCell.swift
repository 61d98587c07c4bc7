import FoundationEssentials
import GtkCollection
import Platform
import TaskCore

/// A group's name and open count, with the buttons that fold it and open its menu.
final class GroupHeaderCell: CollectionViewCell, ConfigurableCell {
    let foldButton: Button = Button(iconName: "pan-down-symbolic", name: "")
    let title: EditableLabel = EditableLabel()
    let menuButton: Button = Button(
        iconName: "view-more-horizontal-symbolic", name: tr("Section Menu"))
    var renameHandler: ((_ section: UUID) -> Void)?
    private(set) var header: GroupHeader?

    private let count: Label = Label()

    var hasFocus: Bool { foldButton.hasFocus || menuButton.hasFocus || title.containsFocus }

    override func makeContent() -> Widget {
        title.label.setStyleClass("group-title")
        count.setStyleClass("count")
        count.shortening = .never
        count.verticalAlignment = .center
        let name: Box = Box(.horizontal, spacing: 8, [title, count])
        name.expandsHorizontally = true
        for button in [foldButton, menuButton] {
            button.setStyleClass("flat")
            button.focusesOnClick = false
            button.verticalAlignment = .center
        }
        let row: Box = Box(.horizontal, spacing: 5, [foldButton, name, menuButton])
        row.setStyleClass("group-header")
        let area: EventBox = EventBox(row)
        area.onPointer { [weak self] event in self?.respond(to: event) ?? false }
        return area
    }

    func configure(_ header: GroupHeader, at indexPath: IndexPath) {
        self.header = header
        let name: String = header.title.abridged
        title.label.text = String(header.title.prefix(200))
        title.label.setStyleClass("overdue", header.id == .due(.overdue))
        count.text = String(header.openCount)
        count.accessibleName = trn("%d open task", "%d open tasks", header.openCount)
        count.isVisible = header.openCount > 0
        foldButton.setIcon(
            header.isCollapsed ? "pan-end-symbolic" : "pan-down-symbolic",
            name: header.isCollapsed ? tr("Expand “%s”", name) : tr("Collapse “%s”", name))
        menuButton.isVisible = header.id.sectionID != nil
    }

    private func respond(to event: PointerEvent) -> Bool {
        guard let section = header?.id.sectionID else { return false }
        if event.kind == .press && event.button == 3 {
            menuButton.click()
            return true
        }
        // Quick clicks on the fold button arrive here too.
        if event.kind == .doublePress && !foldButton.isHovered { renameHandler?(section) }
        return false
    }

    override func prepareForReuse() {
        super.prepareForReuse()
        title.endEditing()
    }
}
