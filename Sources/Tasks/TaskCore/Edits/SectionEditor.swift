import Database
import FoundationEssentials
import Platform

/// The edits of sections within one user action.
package final class SectionEditor {
    private let writer: StepWriter
    private let lists: ListEditor
    /// By list and case-folded name; read when first needed.
    private var names: [UUID: [String: SectionRecord]] = [:]
    private var lastPosition: Int?

    init(_ writer: StepWriter, lists: ListEditor) {
        self.writer = writer
        self.lists = lists
    }

    /// Adds a section after the others of its list, and returns it as stored.
    @discardableResult
    package func add(_ section: SectionRecord) throws -> SectionRecord {
        var added: SectionRecord = section
        added.name = try checked(section.name, for: section)
        added.position =
            try lastPosition.map { $0 + 1 } ?? writer.nextPosition(in: SectionRecord.table)
        try writer.write(added)
        lastPosition = added.position
        names[added.list]?[added.name.caseFolded] = added
        writer.summarize(tr("Added the section “%s”", added.name.abridged))
        return added
    }

    /// The section that a marker leads to, which is added if it is new.
    package func make(_ target: Directory.Target) throws -> UUID {
        switch target {
        case .section(let id): id
        case .newSection(let name, let list): try add(SectionRecord(name: name, list: list)).id
        }
    }

    package func rename(_ id: UUID, to name: String) throws {
        guard name.stripped != (try require(id).name) else { return }
        var section: SectionRecord = try requireChangeable(id)
        writer.summarize(tr("Renamed the section “%s”", section.name.abridged))
        section.name = try checked(name, for: section)
        try save(section)
    }

    /// Sends a section to the Trash, with its tasks.
    package func remove(_ id: UUID) throws {
        var section: SectionRecord = try requireChangeable(id)
        writer.summarize(tr("Deleted the section “%s”", section.name.abridged))
        let time: Timestamp = try writer.trashTime()
        try writer.trash(tasks(in: id), at: time)
        section.trashed = time
        try save(section)
    }

    /// Moves a section so that it has `index` others of its list before it, or as near as can be.
    /// The top of a list doesn't count.
    package func move(_ id: UUID, to index: Int) throws {
        let section: SectionRecord = try require(id)
        guard !section.isTop else { return }
        writer.summarize(tr("Moved the section “%s”", section.name.abridged))
        try writer.move(section, to: index, among: all(in: section.list))
        names = [:]
    }

    /// Replaces a section with a list that has its name, its tasks and its list's account.
    @discardableResult
    package func turnIntoList(_ id: UUID) throws -> ListRecord {
        let section: SectionRecord = try requireChangeable(id)
        writer.summarize(tr("Made a list of “%s”", section.name.abridged))
        var new = ListRecord(name: section.name)
        new.account = try lists.require(section.list).account
        let list: ListRecord = try lists.add(new)
        for var task in try tasks(in: id) {
            task.section = list.id
            try writer.write(task)
        }
        try writer.delete(section)
        names = [:]
        return list
    }

    /// Puts these sections in this order, within each of their lists.
    func arrange(_ ids: [UUID]) throws {
        let sections: [SectionRecord] = try ids.uniqued().map(require)
        for ofList in Dictionary(grouping: sections.filter { !$0.isTop }, by: \.list).values {
            try writer.arrange(ofList)
        }
        names = [:]
    }

    /// Takes a section and its list out of the Trash, without their tasks, and returns where its
    /// tasks belong: there, in a section that has taken its name, or failing all in Inbox.
    func bringBack(_ id: UUID) throws -> UUID {
        guard var section: SectionRecord = try writer.database.record(id) else {
            return try lists.bringBack(id) ? id : SectionRecord.inboxID
        }
        let stored: SectionRecord = section
        if try !lists.bringBack(section.list) { section.list = ListRecord.defaultID }
        section.trashed = nil
        guard section != stored else { return id }
        if let other = try named(section.name, in: section.list) { return other.id }
        try save(section)
        return id
    }

    /// Nil for a section in the Trash.
    func section(_ id: UUID) throws -> SectionRecord? {
        guard let found: SectionRecord = try writer.database.record(id) else {
            return try lists.list(id).map(SectionRecord.init(topOf:))
        }
        return found.trashed == nil ? found : nil
    }

    @discardableResult
    func require(_ id: UUID) throws -> SectionRecord {
        guard let found = try section(id) else { throw TaskError.sectionGone }
        return found
    }

    /// The top of a list goes by the list's name.
    func named(_ name: String, in list: UUID) throws -> SectionRecord? {
        let key: String = name.singleLine.stripped.caseFolded
        let home = SectionRecord(topOf: try lists.require(list))
        if home.isTop && home.name.caseFolded == key { return home }
        if names[list] == nil {
            names[list] = Dictionary(try all(in: list).map { ($0.name.caseFolded, $0) }) { $1 }
        }
        return names[list]?[key]
    }

    private func requireChangeable(_ id: UUID) throws -> SectionRecord {
        let section: SectionRecord = try require(id)
        guard !section.isHome else { throw TaskError.inboxIsFixed }
        return section
    }

    private func all(in list: UUID) throws -> [SectionRecord] {
        try writer.database.records(
            where: "list = ? AND trashed IS NULL ORDER BY position, key", [list])
    }

    private func tasks(in section: UUID) throws -> [TaskRecord] {
        try writer.database.records(where: "section = ?", [section])
    }

    private func save(_ section: SectionRecord) throws {
        try writer.save(section)
        names = [:]
    }

    private func checked(_ typed: String, for section: SectionRecord) throws -> String {
        let name: String = try typed.checkedAsName()
        guard let other = try named(name, in: section.list), other.id != section.id else {
            return name
        }
        throw other.isTop ? TaskError.nameOfItsList(name) : TaskError.sectionExists(other.name)
    }
}
