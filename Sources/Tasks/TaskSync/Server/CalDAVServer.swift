import Platform

/// The requests that sync makes of one server.
final class CalDAVServer {
    let client: HTTPClient

    init(_ client: HTTPClient) { self.client = client }

    /// The folder that has the user's lists. Tries the address as it was typed, and then the one
    /// that the standard reserves.
    func findHome(from typed: Address) throws -> Address {
        let starts: [Address?] =
            [typed] + ["/.well-known/caldav", "/"].map { Address($0, relativeTo: typed) }
        var failure: SyncError = .noCalDAV(address: typed.description)
        for start in starts.compactMap({ $0 }).uniqued() {
            do {
                if let home = try home(from: start) { return home.asFolder }
            } catch let error as SyncError {
                switch error {
                case .refused(501, _): continue
                case .otherSite, .refused(500..., _), .refused(429, _): failure = error
                case _ where error.concernsOneRequest: continue
                default: throw error
                }
            }
        }
        throw failure
    }

    /// The properties of an address, and with depth 1 those of its members too.
    func find(_ properties: [XMLName], at address: Address, depth: Int) throws -> (
        responses: [DAVResponse], origin: Address
    ) {
        let wanted: String = XMLName.prop.element(properties.map { $0.element() }.joined())
        let reply: Reply = try client.send(
            Request("PROPFIND", address, root: "d:propfind", content: wanted, depth: depth))
        return (try DAVResponse.all(in: reply), reply.address)
    }

    /// The members of a folder. What is missing here counts as deleted, so it throws unless the
    /// server has given them all.
    func members(of folder: Address, with properties: [XMLName]) throws -> [DAVResponse] {
        let (responses, origin) = try find(properties, at: folder, depth: 1)
        guard !responses.isEmpty else { throw SyncError.badReply }
        return try Self.members(among: responses, of: origin)
    }

    /// Throws if the server says that it has left some out, or names others beside them.
    static func members(among responses: [DAVResponse], of folder: Address) throws -> [DAVResponse]
    {
        let own: [DAVResponse] = responses.filter { $0.address.hasPath(of: folder) }
        let members: [DAVResponse] = responses.filter { $0.address.isMember(of: folder) }
        if let status = own.compactMap(\.status).first(where: { $0 >= 400 }) {
            throw SyncError.refused(status: status, reason: nil)
        }
        guard own.count + members.count == responses.count else { throw SyncError.badReply }
        return members.filter { $0.status != 404 }
    }

    private func home(from start: Address) throws -> Address? {
        let (responses, origin) = try find([.principal, .home], at: start, depth: 0)
        if let home = responses.first?.link(.home, from: origin) { return home }
        guard let principal = responses.first?.link(.principal, from: origin) else { return nil }
        return try find([.home], at: principal, depth: 0).responses.first?.link(
            .home, from: principal)
    }
}
