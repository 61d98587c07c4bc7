import FoundationEssentials

/// All that is stored of one section. Within a list, names differ by more than letter case.
///
/// Each list has a home section with the list's own id, which takes the tasks that name no other.
/// The default list's is Inbox. Any other's stands first, goes by its list's name, and has no row
/// in the store.
package struct SectionRecord: Identifiable, Equatable, Sendable {
    /// Inbox has the same id in every store, and can't be renamed or deleted.
    package static let inboxID: UUID = ListRecord.defaultID
    package static let inboxName: String = "Inbox"

    package var id: UUID
    package var name: String
    package var list: UUID
    /// Orders the sections of a list. The store assigns it.
    package var position: Int = 0
    package var created: Timestamp
    package var modified: Timestamp
    package var trashed: Timestamp?

    package init(
        id: UUID = UUID(), name: String, list: UUID = ListRecord.defaultID,
        created: Timestamp = .now
    ) {
        self.id = id
        self.name = name
        self.list = list
        self.created = created
        modified = created
    }

    /// The top of a list other than the default one.
    package init(topOf list: ListRecord) {
        self.init(id: list.id, name: list.name, list: list.id, created: list.created)
        position = .min
        trashed = list.trashed
    }

    package var isInbox: Bool { id == SectionRecord.inboxID }

    package var isHome: Bool { id == list }

    /// Whether it is the part of a list above its first section, which has no header.
    package var isTop: Bool { isHome && !isInbox }
}
