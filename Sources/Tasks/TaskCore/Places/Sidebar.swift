import FoundationEssentials

/// The places that the sidebar offers, in groups. A group with nothing in it is left out.
package struct Sidebar: Equatable, Sendable {
    package enum Group: Sendable { case dates, lists, searches, tags, archive }

    package struct Entry: Identifiable, Equatable, Sendable {
        package let id: Place
        package let name: String
        /// The open tasks; 0 where they are not worth saying.
        package var count: Int = 0
        package var hasOverdue: Bool = false
        package var colour: ListColour?
        /// Lists of different accounts may have one name.
        package var isSynced: Bool = false
    }

    package struct Part: Equatable, Sendable {
        package let group: Group
        package let entries: [Entry]
    }

    package let parts: [Part]

    /// - Parameter current: It is offered even if it has just lost its last task.
    package init(_ tree: TaskTree, census: Census, current: Place) {
        func entry(_ place: Place, count: Int = 0) -> Entry {
            Entry(id: place, name: tree.name(of: place) ?? "", count: count)
        }
        func lists(archived: Bool) -> [Entry] {
            tree.directory.lists.filter { $0.isArchived == archived }.map {
                Entry(
                    id: .list($0.id), name: $0.name,
                    count: archived ? 0 : census.openByList[$0.id] ?? 0,
                    colour: $0.colour, isSynced: $0.account != nil)
            }
        }
        var today: Entry = entry(.today, count: census.today)
        today.hasOverdue = census.overdue > 0
        var tags: [Entry] = census.tags.map {
            Entry(id: Place(tag: $0.name), name: $0.name, count: $0.open)
        }
        if case .tag(let name) = current, !tags.contains(where: { $0.id == current }) {
            tags.append(Entry(id: current, name: tree.spelling(ofTag: name)))
        }
        parts = [
            Part(
                group: .dates, entries: [today, entry(.upcoming), entry(.logbook), entry(.trash)]),
            Part(group: .lists, entries: lists(archived: false)),
            Part(group: .searches, entries: tree.directory.searches.map { entry(.search($0.id)) }),
            Part(group: .tags, entries: tags),
            Part(group: .archive, entries: lists(archived: true)),
        ].filter { !$0.entries.isEmpty }
    }

    package var entries: [Entry] { parts.flatMap(\.entries) }

    /// What a list or search stands before after one step up or down, which is nil at the end of
    /// its group. Nil altogether if it can't take that step.
    package func gap(moving place: Place, by step: Int) -> Place?? {
        let order: [Place] = parts.map { $0.entries.map(\.id) }.first { $0.contains(place) } ?? []
        guard place.recordID != nil, let index = order.firstIndex(of: place),
            order.indices.contains(index + step)
        else { return nil }
        return .some(order.filter { $0 != place }.dropFirst(index + step).first)
    }
}
