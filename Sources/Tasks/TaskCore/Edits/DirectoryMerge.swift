import Database
import FoundationEssentials
import Platform

/// Finds or makes, in the store, the lists, sections and searches of a document.
struct DirectoryMerge {
    let editor: TaskEditor
    /// If given, the list that takes every section.
    let target: UUID?

    /// Returns the store's section for each of the document's.
    func run(_ document: TaskDocument) throws -> [UUID: UUID] {
        var homes: [UUID: UUID] = [ListRecord.defaultID: target ?? ListRecord.defaultID]
        if let target { _ = try editor.lists.require(target) }
        for list in document.lists where !list.isDefault {
            homes[list.id] = try target ?? home(for: list)
        }
        for section in document.sections where !section.isHome {
            let list: UUID = homes[section.list] ?? target ?? section.list
            homes[section.id] = try home(for: section, in: list)
        }
        if target == nil { try addSearches(document.searches) }
        return homes
    }

    private func home(for list: ListRecord) throws -> UUID {
        if let known = try editor.lists.list(list.id) ?? editor.lists.namesake(of: list) {
            return known.id
        }
        return try editor.lists.bringBack(list.id) ? list.id : editor.lists.add(list).id
    }

    private func home(for section: SectionRecord, in list: UUID) throws -> UUID {
        let sections: SectionEditor = editor.sections
        let stored: SectionRecord? = try editor.writer.database.record(section.id)
        if let stored, stored.trashed == nil, target == nil || stored.list == list {
            return stored.id
        }
        if let named = try sections.named(section.name, in: list) { return named.id }
        // A file has its Inbox for the tasks that name no section.
        if section.name.caseFolded == SectionRecord.inboxName.caseFolded, section.list != list,
            section.list == ListRecord.defaultID
        {
            return list
        }
        var new: SectionRecord = section
        new.list = list
        if let stored, stored.list != list { new.id = UUID() }
        return try sections.add(new).id
    }

    private func addSearches(_ searches: [SavedSearch]) throws {
        let known: [SavedSearch] = try editor.searches.all()
        for search in searches
        where !known.contains(where: {
            $0.id == search.id || ($0.name, $0.query) == (search.name, search.query)
        }) {
            try editor.searches.add(search)
        }
    }
}
