import Database
import FoundationEssentials
import Platform

/// The edits of lists within one user action.
package final class ListEditor {
    private let writer: StepWriter

    init(_ writer: StepWriter) { self.writer = writer }

    /// Adds a list after the others and returns it as stored. It gets the least used colour,
    /// unless it has one.
    @discardableResult
    package func add(_ list: ListRecord) throws -> ListRecord {
        var added: ListRecord = list
        added.name = try checked(list.name, for: list)
        added.position = try writer.nextPosition(in: ListRecord.table)
        let used: [ListColour?] = try all().map(\.colour)
        func uses(_ colour: ListColour) -> Int { used.count { $0 == colour } }
        added.colour = list.colour ?? ListColour.palette.min { uses($0) < uses($1) }
        writer.summarize(tr("Added the list “%s”", added.name.abridged))
        try writer.write(added)
        return added
    }

    package func rename(_ id: UUID, to name: String) throws {
        var list: ListRecord = try require(id)
        guard name.stripped != list.name else { return }
        writer.summarize(tr("Renamed the list “%s”", list.name.abridged))
        let old: String = list.name
        list.name = try checked(name, for: list)
        try SearchEditor(writer).replace(.place(old), with: .place(list.name))
        let sections: [SectionRecord] = try writer.database.records(
            where: "list = ? AND trashed IS NULL", [id])
        if !list.isDefault, sections.contains(where: { $0.name.caseFolded == list.name.caseFolded })
        {
            throw TaskError.nameOfItsList(list.name)
        }
        try writer.save(list)
    }

    package func setColour(_ colour: ListColour, of id: UUID) throws {
        var list: ListRecord = try require(id)
        guard list.colour != colour else { return }
        writer.summarize(tr("Changed the colour of “%s”", list.name.abridged))
        list.colour = colour
        try writer.save(list)
    }

    /// An archived list keeps its tasks, but they leave Today, Upcoming and the tags.
    package func setArchived(_ id: UUID, _ isArchived: Bool) throws {
        var list: ListRecord = try require(id)
        guard list.isArchived != isArchived else { return }
        guard !list.isDefault else { throw TaskError.defaultListIsFixed }
        let name: String = list.name.abridged
        writer.summarize(
            isArchived ? tr("Archived “%s”", name) : tr("Took “%s” out of the archive", name))
        list.archived = isArchived ? writer.now : nil
        try writer.save(list)
    }

    /// Has a list synced with an account, or with none. Its name must be free there.
    package func setAccount(_ account: UUID?, of id: UUID) throws {
        var list: ListRecord = try require(id)
        guard list.account != account else { return }
        list.account = account
        if let other = try namesake(of: list) { throw TaskError.listExists(other.name) }
        writer.summarize(
            account == nil
                ? tr("Moved “%s” to this computer", list.name.abridged)
                : tr("Moved “%s” to the account", list.name.abridged))
        try writer.save(list)
    }

    /// Moves a list before another, or else to the end.
    package func move(_ id: UUID, before next: UUID?) throws {
        guard id != next else { return }
        let list: ListRecord = try require(id)
        writer.summarize(tr("Moved the list “%s”", list.name.abridged))
        try writer.move(list, before: next, among: all())
    }

    /// Sends a list to the Trash, with its sections and tasks.
    package func remove(_ id: UUID) throws {
        var list: ListRecord = try require(id)
        guard !list.isDefault else { throw TaskError.defaultListIsFixed }
        writer.summarize(tr("Deleted the list “%s”", list.name.abridged))
        let time: Timestamp = try writer.trashTime()
        let sections: [SectionRecord] = try writer.database.records(
            where: "list = ? AND trashed IS NULL", [id])
        for section in [id] + sections.map(\.id) {
            try writer.trash(writer.database.records(where: "section = ?", [section]), at: time)
        }
        for var section in sections {
            section.trashed = time
            try writer.save(section)
        }
        list.trashed = time
        try writer.save(list)
    }

    /// Takes a list out of the Trash, without its sections or tasks. False if it is gone for good.
    /// If its name has been taken meanwhile, it gets a number.
    func bringBack(_ id: UUID) throws -> Bool {
        guard var list: ListRecord = try writer.database.record(id) else { return false }
        guard list.trashed != nil else { return true }
        list.name = try freeName(for: list)
        let empty: [SectionRecord] = try writer.database.records(
            where:
                "list = ? AND trashed = ? AND id NOT IN (SELECT section FROM tasks WHERE trashed NOT NULL)",
            [id, list.trashed])
        for var section in empty {
            section.trashed = nil
            try writer.save(section)
        }
        list.trashed = nil
        try writer.save(list)
        return true
    }

    /// Nil for a list in the Trash.
    func list(_ id: UUID) throws -> ListRecord? {
        let found: ListRecord? = try writer.database.record(id)
        return found?.trashed == nil ? found : nil
    }

    func require(_ id: UUID) throws -> ListRecord {
        guard let found = try list(id) else { throw TaskError.listGone }
        return found
    }

    /// Another list of the same account with the same name.
    func namesake(of list: ListRecord) throws -> ListRecord? {
        let key: String = list.name.singleLine.stripped.caseFolded
        return try all().first {
            $0.id != list.id && $0.account == list.account && $0.name.caseFolded == key
        }
    }

    /// The list's name, with a number if another has it.
    func freeName(for list: ListRecord) throws -> String {
        try list.name.numbered { name in
            var named: ListRecord = list
            named.name = name
            return try namesake(of: named) != nil
        }
    }

    func all() throws -> [ListRecord] {
        try writer.database.records(where: "trashed IS NULL ORDER BY position, key")
    }

    private func checked(_ typed: String, for list: ListRecord) throws -> String {
        var named: ListRecord = list
        named.name = try typed.checkedAsName()
        if let other = try namesake(of: named) { throw TaskError.listExists(other.name) }
        return named.name
    }
}
