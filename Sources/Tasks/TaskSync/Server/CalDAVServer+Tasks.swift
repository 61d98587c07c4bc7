import Platform
import TaskFormats

/// One member of a list, as the server has it now.
struct Download: Sendable {
    enum Content: Sendable {
        case task(TodoResource)
        /// An event, say.
        case other
        case unreadable(reason: String)
    }

    let name: String
    let etag: String
    let content: Content
}

/// What became of a write.
enum WriteOutcome: Sendable {
    /// The server may not say what ETag the task has now.
    case done(etag: String?)
    /// Someone else has written first.
    case stale
    /// The UID is in use in another list, or in the server's own bin.
    case uidTaken(SyncError)
    case refused(SyncError)
}

extension CalDAVServer {
    private static let largestTask: Int = 8 << 20
    private static let listed: [XMLName] = [.etag, .contentType, .resourceType]

    /// The ETag of each member of a list, by its name; empty where the server gives none.
    /// Members that the server calls events are left out.
    func listing(of list: Address) throws -> [String: String] {
        Self.etags(of: try members(of: list, with: Self.listed))
    }

    /// The same by a search, which Radicale answers ten times sooner. Nothing promises that it is
    /// whole. Nil if the server can't search.
    func quickListing(of list: Address) throws -> [String: String]? {
        do {
            return Self.etags(of: try search(list, filter: ""))
        } catch let error as SyncError where error.concernsOneRequest {
            return nil
        }
    }

    func hasTasks(in list: Address) throws -> Bool {
        try !search(list, filter: #"<c:comp-filter name="VTODO"/>"#).isEmpty
    }

    /// Those of the members that are still there. What one request doesn't bring is asked for
    /// singly, so that one bad task can't hold up the others.
    func download(_ names: [String], from list: Address) throws -> [Download] {
        var found: [String: Download] = [:]
        do {
            found = try multiget(names, from: list)
        } catch let error as SyncError where error.concernsOneRequest {}
        return try names.compactMap { try found[$0] ?? get($0, from: list) }
    }

    /// - Parameter etag: Of the version that it replaces; nil for a new member.
    func put(_ text: String, at address: Address, replacing etag: String?) throws -> WriteOutcome {
        var request = Request("PUT", address)
        request.body = text
        request.headers = ["Content-Type": "text/calendar; charset=utf-8"]
        request.headers[etag == nil ? "If-None-Match" : "If-Match"] = etag ?? "*"
        let reply: Reply = try client.send(request)
        if reply.isSuccess { return .done(etag: reply.etag) }
        let words: String = reply.text.prefix(4000).lowercased()
        if etag == nil, words.contains("no-uid-conflict") || words.contains("uid already exists") {
            return .uidTaken(reply.refusal)
        }
        return try Self.failure(reply)
    }

    func delete(_ address: Address, etag: String) throws -> WriteOutcome {
        var request = Request("DELETE", address)
        request.headers["If-Match"] = etag
        let reply: Reply = try client.send(request)
        return reply.isSuccess || reply.isGone ? .done(etag: nil) : try Self.failure(reply)
    }

    private static func etags(of members: [DAVResponse]) -> [String: String] {
        var etags: [String: String] = [:]
        for member in members
        where member[.resourceType]?[.collection] == nil
            && member.text(.contentType)?.lowercased().contains("component=vevent") != true
        {
            etags[member.address.name] = member.text(.etag) ?? ""
        }
        return etags
    }

    private func search(_ list: Address, filter: String) throws -> [DAVResponse] {
        let query: String =
            XMLName.prop.element(Self.listed.map { $0.element() }.joined())
            + #"<c:filter><c:comp-filter name="VCALENDAR">\#(filter)</c:comp-filter></c:filter>"#
        let reply: Reply = try client.send(
            Request("REPORT", list, root: "c:calendar-query", content: query, depth: 1))
        return try Self.members(among: DAVResponse.all(in: reply), of: reply.address)
    }

    private static func failure(_ reply: Reply) throws(SyncError) -> WriteOutcome {
        if reply.status == 412 || reply.isGone { return .stale }
        guard reply.refusal.concernsOneRequest else { throw reply.refusal }
        return .refused(reply.refusal)
    }

    private func multiget(_ names: [String], from list: Address) throws -> [String: Download] {
        let wanted: String = XMLName.prop.element(
            XMLName.etag.element() + XMLName.calendarData.element())
        let hrefs: String = names.map { XMLName.href.element(text: list.member($0).path) }.joined()
        let reply: Reply = try client.send(
            Request("REPORT", list, root: "c:calendar-multiget", content: wanted + hrefs, depth: 1))
        var found: [String: Download] = [:]
        for response in try DAVResponse.all(in: reply) {
            guard let text = response.text(.calendarData), let etag = response.text(.etag),
                text.utf8.count <= Self.largestTask
            else { continue }
            let name: String = response.address.name
            found[name] = Download(name: name, etag: etag, content: Self.content(of: text))
        }
        return found
    }

    private func get(_ name: String, from list: Address) throws -> Download? {
        var request = Request("GET", list.member(name))
        request.largestReply = Self.largestTask
        // A proxy that compresses a reply alters its ETag.
        request.headers["Accept-Encoding"] = "identity"
        do {
            let reply: Reply = try client.send(request)
            if reply.isGone { return nil }
            guard reply.status == 200 else { throw reply.refusal }
            guard let etag = reply.etag else { throw SyncError.badReply }
            return Download(name: name, etag: etag, content: Self.content(of: reply.text))
        } catch let error as SyncError where error.concernsOneRequest {
            return Download(name: name, etag: "", content: .unreadable(reason: "\(error)"))
        }
    }

    private static func content(of text: String) -> Download.Content {
        do {
            return .task(try TodoResource(text))
        } catch .noTask {
            return .other
        } catch {
            return .unreadable(reason: tr("It is not valid iCalendar."))
        }
    }
}
