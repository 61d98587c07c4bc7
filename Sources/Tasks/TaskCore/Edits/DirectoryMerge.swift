import Database
import FoundationEssentials
import Platform

/// Finds or makes, in the store, the lists, sections and searches of a document. Those that the
/// store has already keep their names and colours.
struct DirectoryMerge {
    /// The store's section for each of the document's, and its list for each list.
    private(set) var homes: [UUID: UUID] = [ListRecord.defaultID: ListRecord.defaultID]
    private(set) var newLists: [String] = []
    private let editor: TaskEditor
    /// The lists that stand for one of the document's, and so can't take another by its name.
    private var claimed: Set<UUID> = []

    init(editor: TaskEditor) { self.editor = editor }

    mutating func run(_ document: TaskDocument, adoptingOrder: Bool) throws {
        claimed = Set(document.lists.map(\.id))
        if let list = document.lists.first(where: \.isDefault) { try adoptDefault(list) }
        for list in document.lists where !list.isDefault {
            let id: UUID = try home(for: list)
            homes[list.id] = id
            claimed.insert(id)
        }
        for section in document.sections where !section.isHome {
            homes[section.id] = try home(for: section, in: homes[section.list] ?? section.list)
        }
        try addSearches(document.searches)
        guard adoptingOrder else { return }
        try editor.writer.arrange(
            document.lists.compactMap { homes[$0.id] }.map(editor.lists.require))
        try editor.sections.arrange(document.sections.compactMap { homes[$0.id] })
    }

    /// Every store has the default list, so only one that is still unused takes another's look.
    private func adoptDefault(_ list: ListRecord) throws {
        let stored: ListRecord = try editor.lists.require(list.id)
        guard (stored.name, stored.colour) != (list.name, list.colour),
            stored.modified == stored.created, try editor.lists.namesake(of: list) == nil
        else { return }
        let tasks: [TaskRecord] = try editor.writer.database.records(where: "1 LIMIT 1")
        guard tasks.isEmpty else { return }
        try editor.lists.rename(list.id, to: list.name)
        if let colour = list.colour { try editor.lists.setColour(colour, of: list.id) }
    }

    private mutating func home(for list: ListRecord) throws -> UUID {
        let lists: ListEditor = editor.lists
        if try lists.list(list.id) != nil { return list.id }
        let named: [ListRecord] = try lists.all().filter {
            $0.name.caseFolded == list.name.caseFolded
        }
        // The one list of that name is meant even if it is an account's.
        if named.count == 1, !claimed.contains(named[0].id) { return named[0].id }
        var new: ListRecord = list
        var number: Int = 1
        while let namesake = try lists.namesake(of: new) {
            if !claimed.contains(namesake.id) { return namesake.id }
            number += 1
            new.name = "\(list.name.prefix(Limits.titleCharacters - 10)) \(number)"
        }
        if try !lists.bringBack(list.id) {
            // A Rowan without lists imports the top of a list as a section, with the list's id.
            if try storedSection(list.id) != nil { new.id = UUID() }
            try lists.add(new)
        }
        newLists.append(try lists.require(new.id).name)
        return new.id
    }

    private func home(for section: SectionRecord, in list: UUID) throws -> UUID {
        let stored: SectionRecord? = try storedSection(section.id)
        if let stored, stored.trashed == nil, stored.list == list { return stored.id }
        if let named = try editor.sections.named(section.name, in: list) { return named.id }
        var new: SectionRecord = section
        new.list = list
        let listWithID: ListRecord? = try editor.writer.database.record(section.id)
        if listWithID != nil || stored?.list ?? list != list { new.id = UUID() }
        return try editor.sections.add(new).id
    }

    private func storedSection(_ id: UUID) throws -> SectionRecord? {
        try editor.writer.database.record(id)
    }

    private func addSearches(_ searches: [SavedSearch]) throws {
        var known: [SavedSearch] = try editor.searches.all()
        for search in searches
        where !known.contains(where: {
            $0.id == search.id || ($0.name, $0.query) == (search.name, search.query)
        }) {
            known.append(try editor.searches.add(search))
        }
    }
}
