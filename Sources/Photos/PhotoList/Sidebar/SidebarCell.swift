import GtkCollection
import PhotoCore
import Platform

/// One row of the sidebar: its name, and its count or that it is away.
final class SidebarCell: CollectionViewCell, ConfigurableCell {
    let name = Label()
    let count = Label()
    private let icon = Image()

    override func makeContent() -> Widget {
        name.expandsHorizontally = true
        name.shortening = .inMiddle
        count.shortening = .never
        count.setStyleClass("count")
        icon.setStyleClass("sign")
        let row = Box(.horizontal, spacing: 8, [icon, name, count])
        row.setStyleClass("place")
        return row
    }

    func configure(_ row: SidebarRow, at indexPath: IndexPath) {
        name.text = String(row.title.map { $0.isNewline ? " " : $0 })
        // Two library folders may have the same name.
        name.tooltip = if case .folder(let folder, _) = row { folder.path.description } else { nil }
        name.setStyleClass("away", row.isAway)
        let number: Int = row.count ?? 0
        count.text = row.isAway ? tr("Away") : tr("%'d", number)
        count.accessibleName =
            row.isAway
            ? trn("%'d picture, away", "%'d pictures, away", number)
            : trn("%'d picture", "%'d pictures", number)
        count.isVisible = row.isAway || number > 0
        icon.iconName = Self.iconName(of: row)
        icon.isVisible = icon.iconName != nil
    }

    /// Only the outermost rows have one, which leaves the others room for their names.
    private static func iconName(of row: SidebarRow) -> String? {
        switch row {
        case .timeline: "x-office-calendar-symbolic"
        case .folder where row.libraryFolder != nil: "folder-symbolic"
        case .drive, .unmounted: "drive-removable-media-symbolic"
        case .picks: "object-select-symbolic"
        case .search: "edit-find-symbolic"
        case .keyword(let keyword) where keyword.tag.isAlbum && keyword.tag.levels.count == 2:
            "folder-pictures-symbolic"
        case .year, .month, .folder, .keyword: nil
        }
    }
}
