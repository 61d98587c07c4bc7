import FoundationEssentials
import Platform
import TaskCore

/// The sections that a file names, in order. Names that differ only in letter case are one.
struct SectionList {
    private(set) var records: [SectionRecord] = []
    private var ids: [String: UUID] = [:]
    private var taken: Set<UUID> = [SectionRecord.inboxID]
    private var idsAsWritten: [String: UUID] = [:]

    /// Nil if the name is too long for the store.
    mutating func id(named name: String, created: Timestamp) -> UUID? {
        if let id = idsAsWritten[name] { return id }
        let id: UUID? = id(adding: SectionRecord(name: name, created: created))
        idsAsWritten[name] = id
        return id
    }

    mutating func id(adding section: SectionRecord) -> UUID? {
        var record: SectionRecord = section
        record.name = section.name.singleLine.stripped
        guard !record.name.isLonger(than: Limits.titleCharacters) else { return nil }
        if record.name.isEmpty { record.name = SectionRecord.inboxName }
        let key: String = record.name.caseFolded
        if let id = ids[key] { return id }
        if key == SectionRecord.inboxName.caseFolded {
            (record.id, record.name) = (SectionRecord.inboxID, SectionRecord.inboxName)
        } else if !taken.insert(record.id).inserted {
            record.id = UUID()
        }
        ids[key] = record.id
        records.append(record)
        return record.id
    }
}
