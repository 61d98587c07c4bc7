import FoundationEssentials
import TaskCore

/// A calendar that takes tasks.
struct ServerList: Sendable {
    let address: Address
    let look: ListLook
    /// Changes whenever any of its members does. Nil if the server has none.
    let ctag: String?
    let isReadOnly: Bool
}

extension CalDAVServer {
    func lists(in home: Address) throws -> [ServerList] {
        let wanted: [XMLName] = [
            .resourceType, .title, .colour, .sections, .components, .privileges, .ctag,
        ]
        return try members(of: home, with: wanted).filter(\.takesTasks).map { found in
            let look = ListLook(
                name: found.text(.title) ?? found.address.name,
                // Most programs add the opacity.
                colour: found.text(.colour).flatMap { ListColour(text: String($0.prefix(7))) }?
                    .description,
                sections: found.text(.sections).flatMap { [String](json: $0) })
            return ServerList(
                address: home.member(found.address.name).asFolder, look: look,
                ctag: found.text(.ctag), isReadOnly: found.isReadOnly)
        }
    }

    /// The sections follow with the list's first change, as some servers refuse them here.
    func makeList(at address: Address, look: ListLook) throws {
        let components: String = XMLName.components.element(#"<c:comp name="VTODO"/>"#)
        let values: String = Self.properties(of: ListLook(name: look.name, colour: look.colour))
            .joined()
        let reply: Reply = try client.send(
            Request(
                "MKCALENDAR", address, root: "c:mkcalendar",
                content: Self.setting(values + components)))
        guard reply.isSuccess else { throw reply.refusal }
    }

    /// Sets the parts that are given, one by one, since a server may keep only some kinds. Returns
    /// those that it has kept.
    func change(_ look: ListLook, at address: Address) throws -> ListLook {
        let parts: [(XMLName, ListLook)] = [
            (.title, ListLook(name: look.name)), (.colour, ListLook(colour: look.colour)),
            (.sections, ListLook(sections: look.sections)),
        ]
        var kept = ListLook()
        for (name, part) in parts where !part.isEmpty {
            let content: String = Self.setting(Self.properties(of: part).joined())
            let reply: Reply = try client.send(
                Request("PROPPATCH", address, root: "d:propertyupdate", content: content))
            if reply.status >= 500, reply.status != 501 { throw reply.refusal }
            if (try? DAVResponse.all(in: reply))?.first?[name] != nil {
                kept = kept.updated(with: part)
            }
        }
        return kept
    }

    /// False, with nothing done, if it still holds anything.
    func deleteListIfEmpty(at address: Address) throws -> Bool {
        guard try members(of: address, with: [.etag]).isEmpty else { return false }
        let reply: Reply = try client.send(Request("DELETE", address))
        if reply.status >= 500 { throw reply.refusal }
        return reply.isSuccess || reply.isGone
    }

    private static func properties(of look: ListLook) -> [String] {
        [
            look.name.map(XMLName.title.element(text:)),
            look.colour.map { XMLName.colour.element(text: $0.uppercased() + "FF") },
            look.sections.map { XMLName.sections.element(text: $0.json) },
        ].compactMap { $0 }
    }

    private static func setting(_ values: String) -> String {
        "<d:set>" + XMLName.prop.element(values) + "</d:set>"
    }
}

extension DAVResponse {
    /// One that names no kinds of component takes them all.
    fileprivate var takesTasks: Bool {
        let kinds: [String] = self[.components]?.children.compactMap(\.nameAttribute) ?? []
        return self[.resourceType]?[.calendar] != nil
            && (kinds.isEmpty || kinds.contains { $0.uppercased() == "VTODO" })
    }

    fileprivate var isReadOnly: Bool {
        guard let granted = self[.privileges], !granted.children.isEmpty else { return false }
        return granted.descendant {
            ["all", "write", "write-content", "bind"].contains($0.name.local)
        } == nil
    }
}
