/// What a multistatus reply says of one address.
struct DAVResponse {
    let address: Address
    /// Of the address itself, where the server gives no properties.
    let status: Int?
    private let found: [XMLElement]

    /// Throws unless the reply is a whole multistatus.
    static func all(in reply: Reply) throws(SyncError) -> [DAVResponse] {
        guard reply.status == 207 else { throw reply.isSuccess ? .badReply : reply.refusal }
        let root = try XMLElement(parsing: reply.body)
        guard root.name == .multistatus else { throw .badReply }
        return try root.all(.response).map { element throws(SyncError) in
            guard let href = element[.href],
                let address = Address(href.text, relativeTo: reply.address)
            else { throw .badReply }
            return DAVResponse(
                address: address, status: status(in: element),
                found: element.all(.propstat).filter { status(in: $0) == 200 }
                    .flatMap { $0[.prop]?.children ?? [] })
        }
    }

    subscript(property: XMLName) -> XMLElement? { found.first { $0.name == property } }

    /// Nil if the property is missing or empty.
    func text(_ property: XMLName) -> String? {
        self[property].flatMap { $0.text.isEmpty ? nil : $0.text }
    }

    /// The address that a property holds.
    func link(_ property: XMLName, from origin: Address) -> Address? {
        self[property]?[.href].flatMap { Address($0.text, relativeTo: origin) }
    }

    private static func status(in element: XMLElement) -> Int? {
        element[.status]?.text.split(separator: " ").dropFirst().first.flatMap { Int($0) }
    }
}
