import FoundationEssentials
import GtkWidgets
import Platform
import TaskCore

extension PlaceActions {
    /// For the sidebar's rows, and for the main menu while the place is in view.
    func menu(for place: Place) -> Menu {
        func item(_ title: String, _ shortcuts: String..., run: @escaping (PlaceActions) -> Void)
            -> Action
        {
            Action(title, shortcuts: shortcuts) { [weak self] in if let self { run(self) } }
        }
        let steps: [Action] = [(tr("Move Up"), -1), (tr("Move Down"), 1)]
            .filter { canShift(place, by: $1) }
            .map { title, step in item(title) { $0.shift(place, by: step) } }
        switch place {
        case .today:
            return Menu([
                item(tr("Move Overdue Tasks to Today"), "<Alt>o") { $0.moveOverdueToToday() }
            ])
        case .trash: return Menu([item(tr("Empty Trash")) { $0.remove(place) }])
        case .upcoming, .logbook: return Menu()
        case .tag:
            return Menu([
                item(tr("Rename or Merge Tag…")) { $0.rename(place) },
                item(tr("Remove Tag from All Tasks")) { $0.remove(place) },
            ])
        case .search(let id):
            let changes: [Action] = [
                item(tr("Rename Search…")) { $0.rename(place) },
                item(tr("Edit Search…")) { $0.editQuery(of: id) },
            ]
            return Menu(changes + steps, [item(tr("Delete Search")) { $0.remove(place) }])
        case .list(let id):
            guard let list = list(place) else { return Menu() }
            let changes: [any MenuItem] = [
                item(tr("Rename List…")) { $0.rename(place) },
                Submenu(tr("Colour"), colours(of: list)),
            ]
            let ends: [Action] = [
                item(list.isArchived ? tr("Unarchive List") : tr("Archive List")) {
                    $0.setArchived(id, !list.isArchived)
                }, item(tr("Delete List")) { $0.remove(place) },
            ]
            return Menu(
                changes + accountItems(list) + steps + [item(tr("Export List…")) { $0.export(id) }],
                list.isDefault ? [] : ends)
        }
    }

    private func colours(of list: ListRecord) -> Menu {
        Menu(
            ListColour.palette.map { colour in
                Action(colour.title, kind: .choice, isOn: colour == list.colour) { [weak self] in
                    self?.setColour(colour, of: list.id)
                }
            })
    }
}
