import FoundationEssentials
import TaskCore

/// The sections that a file names, in order. Names that differ only in letter case are one.
struct SectionList {
    private(set) var records: [SectionRecord] = []
    private var ids: [String: UUID] = [:]
    private var taken: Set<UUID> = [SectionRecord.inboxID]
    private var latest: (name: String, id: UUID?)?

    /// Nil if the name is too long for the store.
    mutating func id(named name: String, created: Timestamp) -> UUID? {
        if let latest, latest.name == name { return latest.id }
        let id: UUID? = id(adding: SectionRecord(name: name, created: created))
        latest = (name, id)
        return id
    }

    mutating func id(adding section: SectionRecord) -> UUID? {
        var record: SectionRecord = section
        record.name = section.name.singleLine.stripped
        guard !record.name.isLongerThanTitle else { return nil }
        if record.name.isEmpty { record.name = SectionRecord.inboxName }
        let key: String = record.name.lowercased()
        if let id = ids[key] { return id }
        if key == SectionRecord.inboxName.lowercased() {
            (record.id, record.name) = (SectionRecord.inboxID, SectionRecord.inboxName)
        } else if !taken.insert(record.id).inserted {
            record.id = UUID()
        }
        ids[key] = record.id
        records.append(record)
        return record.id
    }
}

extension String {
    var isLongerThanTitle: Bool {
        utf8.count > Limits.titleCharacters && count > Limits.titleCharacters
    }
}
