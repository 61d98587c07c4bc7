import Database
import FoundationEssentials
import Platform

/// The edits of saved searches within one user action.
package final class SearchEditor {
    private let writer: StepWriter

    init(_ writer: StepWriter) { self.writer = writer }

    /// Adds a search after the others and returns it as stored.
    @discardableResult
    package func add(_ search: SavedSearch) throws -> SavedSearch {
        var added: SavedSearch = try checked(search)
        added.position = try writer.nextPosition(in: SavedSearch.table)
        writer.summarize(tr("Saved the search “%s”", added.name.abridged))
        try writer.write(added)
        return added
    }

    package func update(_ id: UUID, _ change: (inout SavedSearch) -> Void) throws {
        let old: SavedSearch = try require(id)
        var search: SavedSearch = old
        change(&search)
        search = try checked(search)
        guard search != old else { return }
        writer.summarize(tr("Changed the search “%s”", old.name.abridged))
        try writer.save(search)
    }

    /// Moves a search before another, or else to the end.
    package func move(_ id: UUID, before next: UUID?) throws {
        guard id != next else { return }
        let search: SavedSearch = try require(id)
        writer.summarize(tr("Moved the search “%s”", search.name.abridged))
        try writer.move(search, before: next, among: all())
    }

    package func remove(_ id: UUID) throws {
        let search: SavedSearch = try require(id)
        writer.summarize(tr("Deleted the search “%s”", search.name.abridged))
        try writer.delete(search)
    }

    /// Keeps the searches that name a tag or a list in step with its new name.
    func replace(_ old: Marker, with new: Marker) throws {
        for search in try all() {
            let words: [String] = search.query.split(separator: " ").map { word in
                Marker(word)?.renaming(old, to: new)?.text ?? String(word)
            }
            try update(search.id) { $0.query = words.joined(separator: " ") }
        }
    }

    func all() throws -> [SavedSearch] {
        try writer.database.records(where: "1 ORDER BY position, key")
    }

    private func require(_ id: UUID) throws -> SavedSearch {
        guard let found: SavedSearch = try writer.database.record(id) else {
            throw TaskError.searchGone
        }
        return found
    }

    private func checked(_ search: SavedSearch) throws -> SavedSearch {
        var result: SavedSearch = search
        result.name = try search.name.checkedAsName()
        if search.query.stripped.isEmpty { throw TaskError.emptySearch }
        result.query = try search.query.checkedAsName().split(separator: " ").joined(separator: " ")
        return result
    }
}
