import Platform

struct Request {
    let method: String
    var address: Address
    var headers: [String: String] = [:]
    var body: String?
    var largestReply: Int = 64 << 20

    init(_ method: String, _ address: Address) { (self.method, self.address) = (method, address) }

    /// - Parameter content: What stands in the root element.
    init(_ method: String, _ address: Address, root: String, content: String, depth: Int? = nil) {
        self.init(method, address)
        body = """
            <?xml version="1.0" encoding="utf-8"?>
            <\(root) \(XMLName.declarations)>\(content)</\(root)>
            """
        headers["Content-Type"] = "application/xml; charset=utf-8"
        headers["Depth"] = depth?.description
    }
}

struct Reply {
    /// Where it came from, after any redirects.
    let address: Address
    let status: Int
    let etag: String?
    let location: String?
    let body: [UInt8]

    var text: String { String(decoding: body, as: UTF8.self) }

    /// 207 is none: a server may answer a write with it, and have its refusal inside.
    var isSuccess: Bool { [200, 201, 204].contains(status) }

    var isGone: Bool { status == 404 || status == 410 }

    /// With the server's own words, or the name of the condition that failed.
    var refusal: SyncError {
        let root: XMLElement? = try? XMLElement(parsing: body)
        let error: XMLElement? = root?.descendant { $0.name.local == "error" }
        let reason: String? =
            error?.descendant { $0.name.local == "message" }?.text
            ?? error?.children.first?.name.local
        return .refused(status: status, reason: reason.map { String($0.prefix(200)).singleLine })
    }
}
