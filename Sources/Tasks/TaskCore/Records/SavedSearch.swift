import FoundationEssentials

/// A search that the user keeps as a place.
package struct SavedSearch: Identifiable, Equatable, Sendable {
    package var id: UUID
    package var name: String
    /// As `TaskFilter` reads it.
    package var query: String
    /// Orders the searches. The store assigns it.
    package var position: Int = 0
    package var created: Timestamp
    package var modified: Timestamp

    package init(id: UUID = UUID(), name: String, query: String, created: Timestamp = .now) {
        self.id = id
        self.name = name
        self.query = query
        self.created = created
        modified = created
    }
}
