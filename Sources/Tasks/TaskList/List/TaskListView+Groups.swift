import FoundationEssentials
import GtkCollection
import TaskCore

extension TaskListView {
    /// What is typed under the groups, in view or not, and in any place.
    var footerTexts: [String] {
        panes.flatMap { pane in pane.groups.compactMap { pane.footer(of: $0)?.bar?.text } }
            + footerDrafts.texts
    }

    /// The group whose header or footer has the focus.
    var focusedGroup: GroupID? {
        let pane: TaskPane = pane
        return pane.groups.clamped(to: model.groups.indices).first {
            pane.header(of: $0)?.hasFocus == true || pane.footer(of: $0)?.hasFocus == true
        }.map { model.groups[$0].header.id }
    }

    /// The group that the keyboard is in.
    var currentGroup: GroupID? {
        if let focusedGroup { return focusedGroup }
        let index: Int? = pane.isColumn ? pane.groups.first : view.cursor?.section
        return index.flatMap { model.groups.dropFirst($0).first?.header.id }
    }

    func index(of group: GroupID) -> Int? { model.groups.firstIndex { $0.header.id == group } }

    /// Opens the field under a group, and puts the keyboard there.
    @discardableResult
    func beginTask(in group: GroupID) -> QuickAddBar? {
        reveal(group)
        revealFooter(of: group)
        let footer: GroupFooterCell? = index(of: group).flatMap { pane(of: $0).footer(of: $0) }
        footer?.button.click()
        return footer?.bar
    }

    func cell(for id: UUID) -> TaskCell? {
        guard let position = model.position(of: id) else { return nil }
        let pane: TaskPane = pane(of: position.group)
        return pane.view.cell(at: pane.indexPath(position)) as? TaskCell
    }

    func header(of group: GroupID) -> GroupHeaderCell? {
        index(of: group).flatMap { pane(of: $0).header(of: $0) }
    }

    /// Puts the keyboard on a header, which is how it reaches an empty or collapsed group.
    func focusHeader(of group: GroupID) {
        reveal(group)
        view.select([])
        header(of: group)?.focus()
    }

    func focusHeader(step: Int) {
        let current: Int = currentGroup.flatMap(index) ?? -1
        let headed: [Int] = model.groups.indices.filter { !model.groups[$0].header.isHidden }
        let target: Int? =
            step > 0 || current < 0 ? headed.first { $0 > current } : headed.last { $0 < current }
        if let target { focusHeader(of: model.groups[target].header.id) }
    }

    /// Stores any name or title that is being edited in place.
    func endEditing() {
        for pane in panes {
            for indexPath in pane.view.visibleIndexPaths {
                (pane.view.cell(at: indexPath) as? TaskCell)?.title.endEditing()
            }
            for group in pane.groups { pane.header(of: group)?.title.endEditing() }
        }
    }
}
