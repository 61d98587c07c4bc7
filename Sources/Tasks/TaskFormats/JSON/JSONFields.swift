import TaskCore

/// One object of a JSON file. A value of the wrong type costs only itself.
struct JSONFields: Decodable {
    private var texts: [JSONKey: String] = [:]
    private(set) var tags: [String] = []
    private(set) var unreadable: [JSONKey] = []

    init(from decoder: any Decoder) throws {
        let fields: KeyedDecodingContainer<JSONKey> = try decoder.container(keyedBy: JSONKey.self)
        for key in fields.allKeys where try !fields.decodeNil(forKey: key) {
            if key == .tags, let list = try? fields.decode([String].self, forKey: key) {
                tags = list
            } else if key == .done, let flag = try? fields.decode(Bool.self, forKey: key) {
                texts[key] = String(flag)
            } else if key != .tags, let text = Self.text(for: key, in: fields) {
                texts[key] = text.swapping("\0", for: "")
            } else {
                unreadable.append(key)
            }
        }
    }

    /// Nil if the value is missing, null or empty.
    subscript(key: JSONKey) -> String? { texts[key].flatMap { $0.isEmpty ? nil : $0 } }

    private static func text(for key: JSONKey, in fields: KeyedDecodingContainer<JSONKey>)
        -> String?
    {
        (try? fields.decode(String.self, forKey: key))
            ?? (try? fields.decode(Int.self, forKey: key))?.description
            ?? (try? fields.decode(Bool.self, forKey: key))?.description
    }
}
