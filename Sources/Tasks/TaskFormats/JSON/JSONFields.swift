import FoundationEssentials
import TaskCore

/// One object of a JSON file. A value of the wrong type costs only itself.
struct JSONFields: Decodable {
    private static let arrayKeys: Set<JSONKey> = [.tags, .reminders, .reminderRules]

    private var texts: [JSONKey: String] = [:]
    private var arrays: [JSONKey: [String]] = [:]
    private(set) var unreadable: [JSONKey] = []

    init(from decoder: any Decoder) throws {
        let fields: KeyedDecodingContainer<JSONKey> = try decoder.container(keyedBy: JSONKey.self)
        for key in fields.allKeys where try !fields.decodeNil(forKey: key) {
            let isArray: Bool = Self.arrayKeys.contains(key)
            if isArray, let list = try? fields.decode([String].self, forKey: key) {
                arrays[key] = list.map { $0.swapping("\0", for: "") }
            } else if key == .done, let flag = try? fields.decode(Bool.self, forKey: key) {
                texts[key] = String(flag)
            } else if !isArray, let text = Self.text(for: key, in: fields) {
                texts[key] = text.swapping("\0", for: "")
            } else {
                unreadable.append(key)
            }
        }
    }

    /// Nil if the value is missing, null or empty.
    subscript(key: JSONKey) -> String? { texts[key].flatMap { $0.isEmpty ? nil : $0 } }

    /// Nil if the array is missing or null.
    func all(_ key: JSONKey) -> [String]? { arrays[key] }

    func time(_ key: JSONKey) -> Timestamp? { self[key].flatMap(Timestamp.init(iso:)) }

    func id(_ key: JSONKey) -> UUID? { self[key].flatMap(UUID.init(uuidString:)) }

    /// The list of a task or a section. `tasks list --json` gives only its name.
    var list: ListName? {
        let (name, id): (String?, UUID?) = (self[.list], id(.listID))
        guard id != nil || name ?? ListRecord.defaultName != ListRecord.defaultName else {
            return nil
        }
        return ListName(name: name ?? "", id: id)
    }

    private static func text(for key: JSONKey, in fields: KeyedDecodingContainer<JSONKey>)
        -> String?
    {
        (try? fields.decode(String.self, forKey: key))
            ?? (try? fields.decode(Int.self, forKey: key))?.description
            ?? (try? fields.decode(Bool.self, forKey: key))?.description
    }
}
