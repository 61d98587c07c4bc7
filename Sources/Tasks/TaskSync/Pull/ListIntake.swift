import Database
import FoundationEssentials
import Platform
import TaskCore

/// Takes in which lists an account has, with their names, colours and sections.
struct ListIntake {
    private let ledger: Ledger
    private let account: UUID

    init(_ ledger: Ledger, account: UUID) { (self.ledger, self.account) = (ledger, account) }

    /// - Parameters:
    ///   - found: All that the server has.
    ///   - joiningLocalLists: Whether a local list that stems from one of them is synced with it again.
    func take(_ found: [ServerList], joiningLocalLists: Bool = false) throws {
        for list in found {
            var link: ListLink =
                try ledger.links.first { $0.account == account && $0.address == list.address }
                ?? newLink(to: list, joining: joiningLocalLists ? localList(of: list) : nil)
            if link.state == .new || link.state == .vanished {
                (link.state, link.ctag) = (.live, nil)
            }
            link.isReadOnly = list.isReadOnly
            try takeNameAndColour(of: list.look, for: &link)
            try ledger.save(link)
        }
        let addresses = Set(found.map(\.address))
        for var link in ledger.links
        where link.account == account && link.state != .new && !addresses.contains(link.address) {
            if try ledger.holdsItsList(link) {
                link.state = .vanished
                try ledger.save(link)
            } else {
                try ledger.remove(link)
            }
        }
    }

    /// Adds, orders and removes sections as another Rowan has. One that has tasks always stays, so
    /// call it once those have been taken in.
    func takeSections(of found: ServerList) throws {
        guard
            var link = ledger.links.first(where: {
                $0.account == account && $0.address == found.address
            }),
            let names = found.look.sections, names != link.base.sections,
            try ledger.holdsItsList(link)
        else { return }
        let (before, agreed): ([SectionRecord], [String]) = (
            try sections(of: link), link.agreed.sections ?? []
        )
        // One that was agreed on and is not here has been removed here.
        let wanted: [String] = names.prefix(1000).filter { name in
            !agreed.contains(name) || before.contains { $0.name == name }
        }
        let order: [UUID] = try wanted.map { try ledger.tasks.section(named: $0, in: link.list) }
        // Names that differ only in case are one section, and the server's spelling is taken.
        for section in before {
            guard let index = order.firstIndex(of: section.id), !wanted.contains(section.name)
            else { continue }
            try ledger.editor.sections.rename(section.id, to: wanted[index])
        }
        for section in before where agreed.contains(section.name) && !order.contains(section.id) {
            let query: String = "SELECT 1 FROM tasks WHERE section = ? AND trashed IS NULL"
            if try ledger.database.integer(query, [section.id]) == nil {
                try ledger.editor.sections.remove(section.id)
            }
        }
        let kept: [String] = before.map(\.name).filter(agreed.contains)
        if kept == agreed.filter(kept.contains) {
            try ledger.tasks.arrange(sections: order.filter { $0 != link.list })
        }
        (link.base.sections, link.agreed.sections) = (names, names)
        try ledger.save(link)
    }

    private func sections(of link: ListLink) throws -> [SectionRecord] {
        try ledger.database.directory.sections(in: link.list).filter { !$0.isHome }
    }

    /// The same on each device, so an export from one finds its calendar on another.
    private func listID(of found: ServerList) -> UUID {
        UUID(uuidString: found.address.name) ?? UUID(naming: found.address.path)
    }

    /// One that was synced with this calendar before, perhaps under another name of its server, or
    /// on another device. Paths such as `/me/tasks` recur among servers, so the name must match too.
    private func localList(of found: ServerList) throws -> ListRecord? {
        let earlier: ListLink? = ledger.links.last {
            $0.account == nil && $0.address.hasPath(of: found.address)
        }
        guard let list = try ledger.tasks.list(earlier?.list ?? listID(of: found)),
            list.account == nil,
            list.trashed == nil, earlier != nil || !list.isDefault
        else { return nil }
        return earlier?.address == found.address || list.name == found.look.name ? list : nil
    }

    private func newLink(to found: ServerList, joining local: ListRecord?) throws -> ListLink {
        let id: UUID = listID(of: found)
        let isFree: Bool =
            try ledger.tasks.list(id) == nil && ledger.tasks.section(id) == nil
            && !ledger.links.contains { $0.list == id }
        let unused: ListRecord? = id == ListRecord.defaultID ? try unusedDefaultList() : nil
        var list: ListRecord =
            local ?? unused ?? ListRecord(id: isFree ? id : UUID(), name: tr("Untitled"))
        var link: ListLink =
            ledger.links.last {
                $0.account == nil && $0.list == list.id && $0.address.hasPath(of: found.address)
            }
            ?? ListLink(list: list.id, address: found.address, state: .live)
        (link.account, link.address, link.state) = (account, found.address, .live)
        list.account = account
        try ledger.tasks.write(list)
        if link.key == nil, let stored = try ledger.tasks.list(list.id) {
            link.agreed = ListLook(name: stored.name, colour: stored.colour?.description)
        }
        return link
    }

    /// Another device's default list is this one's too, unless that would mix the two.
    private func unusedDefaultList() throws -> ListRecord? {
        let query: String =
            "SELECT 1 FROM tasks WHERE section IN (SELECT id FROM sections WHERE list = ?) AND trashed IS NULL"
        guard try ledger.database.integer(query, [ListRecord.defaultID]) == nil else { return nil }
        return try ledger.tasks.list(ListRecord.defaultID).flatMap { $0.account == nil ? $0 : nil }
    }

    /// What was changed here too stays, and is sent.
    private func takeNameAndColour(of look: ListLook, for link: inout ListLink) throws {
        var arrived: ListLook = look.changes(from: link.base)
        arrived.sections = nil
        link.base = link.base.updated(with: arrived)
        guard !arrived.isEmpty, var list = try ledger.tasks.list(link.list), link.holds(list) else {
            return
        }
        let takesName: Bool = arrived.name != nil && list.name == link.agreed.name
        let takesColour: Bool =
            arrived.colour != nil && list.colour?.description == link.agreed.colour
        if takesName, let name = arrived.name, !name.singleLine.stripped.isEmpty {
            list.name = name
        }
        if takesColour { list.colour = arrived.colour.flatMap(ListColour.init(text:)) }
        try ledger.tasks.write(list)
        link.agreed = link.agreed.updated(with: arrived)
        // It may have got a number.
        if takesName { link.agreed.name = try ledger.tasks.list(list.id)?.name }
    }
}
