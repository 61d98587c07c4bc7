/// The name of an element. Servers choose their own prefixes, so only the namespace counts.
struct XMLName: Equatable {
    private static let prefixes: KeyValuePairs<String, String> = [
        "d": "DAV:", "c": "urn:ietf:params:xml:ns:caldav", "s": "http://calendarserver.org/ns/",
        "a": "http://apple.com/ns/ical/", "r": "urn:rowan:tasks",
    ]
    static let declarations: String = prefixes.map { "xmlns:\($0)=\"\($1)\"" }.joined(
        separator: " ")

    static let multistatus = XMLName("d", "multistatus")
    static let response = XMLName("d", "response")
    static let href = XMLName("d", "href")
    static let status = XMLName("d", "status")
    static let propstat = XMLName("d", "propstat")
    static let prop = XMLName("d", "prop")
    static let principal = XMLName("d", "current-user-principal")
    static let resourceType = XMLName("d", "resourcetype")
    static let collection = XMLName("d", "collection")
    static let title = XMLName("d", "displayname")
    static let privileges = XMLName("d", "current-user-privilege-set")
    static let etag = XMLName("d", "getetag")
    static let contentType = XMLName("d", "getcontenttype")
    static let home = XMLName("c", "calendar-home-set")
    static let calendar = XMLName("c", "calendar")
    static let components = XMLName("c", "supported-calendar-component-set")
    static let calendarData = XMLName("c", "calendar-data")
    static let ctag = XMLName("s", "getctag")
    static let colour = XMLName("a", "calendar-color")
    static let sections = XMLName("r", "sections")

    let namespace: String
    let local: String

    init(namespace: String, local: String) { (self.namespace, self.local) = (namespace, local) }

    private init(_ prefix: String, _ local: String) {
        self.init(namespace: Self.prefixes.first { $0.key == prefix }?.value ?? "", local: local)
    }

    /// An element with this name, for a request.
    func element(_ markup: String = "") -> String {
        let tag: String = (Self.prefixes.first { $0.value == namespace }?.key ?? "") + ":" + local
        return markup.isEmpty ? "<\(tag)/>" : "<\(tag)>\(markup)</\(tag)>"
    }

    func element(text: String) -> String {
        let escapes: [Unicode.Scalar: String] = [
            "&": "&amp;", "<": "&lt;", ">": "&gt;", "\u{FFFE}": "", "\u{FFFF}": "",
        ]
        return element(text.singleLine.unicodeScalars.map { escapes[$0] ?? String($0) }.joined())
    }
}
