import Database
import FoundationEssentials
import Platform

/// The edits of sections within one user action.
package final class SectionEditor {
    private let writer: StepWriter
    /// By case-folded name; read when first needed.
    private var names: [String: SectionRecord]?
    private var lastPosition: Int?
    private(set) var summary: String?

    init(_ writer: StepWriter) { self.writer = writer }

    /// Adds a section after the others and returns it as stored.
    @discardableResult
    package func add(_ section: SectionRecord) throws -> SectionRecord {
        var added: SectionRecord = section
        added.name = try checked(section.name, for: section.id)
        added.position =
            try (lastPosition ?? writer.database.integer("SELECT max(position) FROM sections") ?? 0)
            + 1
        try writer.write(added)
        lastPosition = added.position
        names?[added.name.caseFolded] = added
        summary = summary ?? tr("Added the section “%s”", added.name.abridged)
        return added
    }

    package func rename(_ id: UUID, to name: String) throws {
        var section: SectionRecord = try require(id)
        guard name.stripped != section.name else { return }
        guard !section.isInbox else { throw TaskError.inboxIsFixed }
        summary = tr("Renamed the section “%s”", section.name.abridged)
        section.name = try checked(name, for: id)
        try save(section)
    }

    /// Deletes a section with its tasks.
    package func remove(_ id: UUID) throws {
        let section: SectionRecord = try require(id)
        guard !section.isInbox else { throw TaskError.inboxIsFixed }
        summary = tr("Deleted the section “%s”", section.name.abridged)
        let tasks: [TaskRecord] = try writer.database.records(where: "section = ?", [id])
        for task in tasks { try writer.delete(task) }
        try writer.delete(section)
        names = nil
    }

    /// Moves a section so that it has `index` others before it, or as near as can be.
    package func move(_ id: UUID, to index: Int) throws {
        summary = tr("Moved the section “%s”", try require(id).name.abridged)
        var order: [UUID] = try all().map(\.id).filter { $0 != id }
        order.insert(id, at: max(0, min(index, order.count)))
        try arrange(order)
    }

    /// Puts these sections in this order, in the positions that they now have between them.
    func arrange(_ ids: [UUID]) throws {
        var seen: Set<UUID> = []
        let sections: [SectionRecord] = try ids.filter { seen.insert($0).inserted }.map(require)
        for (var section, position) in zip(sections, sections.map(\.position).sorted())
        where section.position != position {
            section.position = position
            try save(section)
        }
    }

    func section(_ id: UUID) throws -> SectionRecord? {
        try writer.database.record(id)
    }

    @discardableResult
    func require(_ id: UUID) throws -> SectionRecord {
        guard let found = try section(id) else { throw TaskError.sectionGone }
        return found
    }

    func named(_ name: String) throws -> SectionRecord? {
        if names == nil { names = Dictionary(try all().map { ($0.name.caseFolded, $0) }) { $1 } }
        return names?[name.singleLine.stripped.caseFolded]
    }

    func matching(marker: String) throws -> SectionRecord? {
        QuickAdd.section(for: marker, among: try all())
    }

    private func all() throws -> [SectionRecord] {
        try writer.database.records(where: "1 ORDER BY position")
    }

    private func save(_ section: SectionRecord) throws {
        var changed: SectionRecord = section
        changed.modified = writer.now
        try writer.write(changed)
        names = nil
    }

    private func checked(_ typed: String, for id: UUID) throws -> String {
        let name: String = typed.singleLine.stripped
        if name.isEmpty { throw TaskError.emptySectionName }
        if name.isLonger(than: Limits.titleCharacters) { throw TaskError.sectionNameTooLong }
        if let other = try named(name), other.id != id { throw TaskError.sectionExists(other.name) }
        return name
    }
}
