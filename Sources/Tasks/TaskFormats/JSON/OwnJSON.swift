import FoundationEssentials
import TaskCore

/// Tells the JSON that Rowan writes from any other, by its start.
enum OwnJSON {
    /// Enough for the longest task, with every byte of its notes escaped.
    static let bytesToTell: Int = 8 * Limits.notesBytes

    /// Whether `text` starts as the export does, or as `tasks list --json`.
    static func starts(_ text: SourceText) -> Bool {
        let opening = [UInt8](text.bytes.prefix(200).filter { $0 > .space })
        if opening.starts(with: #"{"format":"rowan""#.utf8) { return true }
        var entries = JSONEntries(text)
        guard opening.starts(with: "[{".utf8), let first = entries.next(),
            let fields = try? JSONDecoder().decode(JSONFields.self, from: Data(first.bytes))
        else { return false }
        return fields[.id].flatMap(UUID.init(uuidString:)) != nil
            && [.title, .section, .priority, .done].allSatisfy { fields[$0] != nil }
    }
}
