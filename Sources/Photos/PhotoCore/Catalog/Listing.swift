import Glibc
import PhotoMedia
import Platform

/// The pictures of one folder, in a few arrays and with no object for any of them.
struct Listing {
    /// In the order of their names' bytes.
    private(set) var entries: [Entry] = []
    private(set) var text: [UInt8] = []
    private(set) var facts = FactTable()
    /// In the order of their owners' ids, as `pairUp` last found them.
    private(set) var pairs: [Pair] = []
    /// The bytes of `text` that no entry uses any more.
    private var waste: Int = 0

    init(
        entries: [Entry] = [], text: [UInt8] = [], facts: FactTable = FactTable(),
        pairs: [Pair] = []
    ) {
        self.entries = entries
        self.text = text
        self.facts = facts
        self.pairs = pairs
    }

    func name(of entry: Entry) -> ArraySlice<UInt8> {
        text[Int(entry.textStart)...].prefix(Int(entry.nameCount))
    }

    func target(of entry: Entry) -> BytePath? {
        guard entry.targetCount > 0 else { return nil }
        let end: Int = Int(entry.textStart) + entry.textCount
        return BytePath(bytes: text[end - Int(entry.targetCount)..<end])
    }

    /// Complexity: O(log n).
    func entry(named name: DiskFile.Name) -> Entry? {
        let (index, isThere): (Int, Bool) = place(of: name)
        return isThere ? entries[index] : nil
    }

    /// Complexity: O(log n).
    func pairs(of owner: Tile.ID) -> ArraySlice<Pair> {
        pairs[pairs.indices.partitionPoint { pairs[$0].owner >= owner }...].prefix {
            $0.owner == owner
        }
    }

    /// The marks that an entry shows, if its RAW file adds any to its own.
    func marksWithRaw(of entry: Entry) -> Marks? {
        guard entry.traits.contains(.hasRaw),
            let raw: Facts = rawFactsNumber(of: entry).map({ facts.all[$0] }),
            raw.marks.sortsPicture
        else { return nil }
        return facts[entry.facts].marks.filled(from: raw.marks)
    }

    func rawFactsNumber(of entry: Entry) -> Int? {
        pairs(of: entry.id).first { $0.rawFacts != 0 }.map { Int($0.rawFacts) }
    }

    /// Mixed into a tile's version, so that it changes with the files that the tile stands for.
    func versionMask(of owner: Tile.ID) -> UInt32 {
        pairs(of: owner).reduce(0) { ($0 &+ $1.version) &* 0x9E37_79B1 }
    }

    /// Finds the pairs anew, and gives the entries that this makes a difference to. Complexity: O(n).
    mutating func pairUp(unreadable: Set<Tile.ID> = []) -> [Entry] {
        let found: [(owner: Int, companion: Int)] = Pairing.find(in: self, unreadable: unreadable)
        guard !found.isEmpty || !pairs.isEmpty else { return [] }
        for index in entries.indices { entries[index].traits.subtract(.ofPairing) }
        for (owner, companion) in found {
            entries[companion].traits.insert(.companion)
            entries[owner].traits.insert(
                entries[companion].traits.contains(.raw) ? .hasRaw : .hasClip)
        }
        let new: [Pair] = found.map {
            Pair(
                owner: entries[$0].number, companion: entries[$1].number,
                version: entries[$1].version,
                rawFacts: entries[$1].traits.contains(.raw) ? UInt32(entries[$1].facts) : 0)
        }
        let changed = Set(Set(pairs).symmetricDifference(new).flatMap { [$0.owner, $0.companion] })
        pairs = new.sorted { $0.owner < $1.owner }
        return changed.isEmpty ? [] : entries.filter { changed.contains($0.number) }
    }

    /// Adds a record whose name sorts after all the others, for `useLocalTime` to finish.
    mutating func append(_ record: FileRecord) { entries.append(makeEntry(record)) }

    /// Until this is called, an entry whose date is in UTC has the milliseconds since 1970.
    /// That is the form to store, as the time zone may change.
    mutating func useLocalTime() {
        for index in entries.indices where entries[index].traits.contains(.utc) {
            entries[index].useLocalTime()
        }
    }

    /// Puts each record in the place of any entry of its name.
    ///
    /// Complexity: O(log n) for each, and O(n) once if any name is new.
    mutating func put(_ records: [FileRecord]) -> [(old: Entry?, new: Entry)] {
        var added: [(index: Int, entry: Entry)] = []
        var changes: [(old: Entry?, new: Entry)] = []
        if facts.all.count > entries.count + pairs.count + 256 { dropUnusedFacts() }
        if text.isEmpty { text.reserveCapacity(records.reduce(0) { $0 + $1.file.name.count }) }
        for record in records.sorted(by: { $0.file.name.compare($1.file.name) < 0 }) {
            let (index, isThere): (Int, Bool) = place(of: record.file.name)
            let old: Entry? = isThere ? entries[index] : nil
            var new: Entry = makeEntry(record, sharingTextWith: old)
            new.useLocalTime()
            if isThere { entries[index] = new } else { added.append((index, new)) }
            changes.append((old, new))
        }
        guard !added.isEmpty else { return changes }
        var merged: [Entry] = []
        merged.reserveCapacity(entries.count + added.count)
        var next: Int = 0
        for (index, entry) in added {
            merged += entries[next..<index]
            merged.append(entry)
            next = index
        }
        merged += entries[next...]
        entries = merged
        return changes
    }

    /// Gives the entries that were removed. Complexity: O(n).
    mutating func remove(_ ids: Set<Tile.ID>) -> [Entry] {
        let removed: [Entry] = ids.isEmpty ? [] : entries.filter { ids.contains($0.id) }
        guard !removed.isEmpty else { return [] }
        entries = entries.filter { !ids.contains($0.id) }
        waste += removed.reduce(0) { $0 + $1.textCount }
        if waste > text.count / 2 { dropWaste() }
        return removed
    }

    private func place(of name: DiskFile.Name) -> (index: Int, isThere: Bool) {
        text.withUnsafeBytes { text in
            func order(_ index: Int) -> Int {
                let count = Int(entries[index].nameCount)
                let start: UnsafeRawPointer = text.baseAddress! + Int(entries[index].textStart)
                let order: Int32 = memcmp(start, name, min(count, name.count))
                return order != 0 ? Int(order) : count - name.count
            }
            let index: Int = entries.indices.partitionPoint { order($0) >= 0 }
            return (index, index < entries.count && order(index) == 0)
        }
    }

    private mutating func makeEntry(_ record: FileRecord, sharingTextWith old: Entry? = nil)
        -> Entry
    {
        let name: DiskFile.Name = record.file.name
        let folded: ArraySlice<UInt8> =
            name.allSatisfy { $0 < 0x80 } ? [] : NaturalOrder.folded(name[...]).prefix(4096)
        let target: ArraySlice<UInt8> = record.file.target?.bytes ?? []
        var start = UInt32(text.count)
        if let old, self.target(of: old) == record.file.target {
            start = old.textStart
        } else {
            waste += old?.textCount ?? 0
            text += name
            text += folded
            text += target
        }
        let date = PhotoDate(
            found: record.metadata?.date, name: name[...], modified: record.file.stamp.modified)
        return Entry(
            time: date.value * 1000 + date.milliseconds, size: Float(record.file.size),
            shot: UInt32(truncatingIfNeeded: record.metadata?.shot ?? 0), number: UInt32(record.id),
            version: record.version,
            textStart: start, nameCount: UInt16(name.count), foldedCount: UInt16(folded.count),
            targetCount: UInt16(target.count),
            facts: facts.number(
                of: Facts(camera: record.metadata?.camera, marks: record.metadata?.marks ?? Marks())
            ),
            shape: Tile.shape(of: record.metadata?.shownSize),
            traits: Entry.Traits(of: record, date: date))
    }

    private mutating func dropUnusedFacts() {
        let old: FactTable = exchange(&facts, with: FactTable())
        for index in entries.indices {
            entries[index].facts = facts.number(of: old[entries[index].facts])
        }
        for index in pairs.indices {
            pairs[index].rawFacts = UInt32(facts.number(of: old[UInt16(pairs[index].rawFacts)]))
        }
    }

    private mutating func dropWaste() {
        var kept: [UInt8] = []
        for index in entries.indices {
            let start = Int(entries[index].textStart)
            entries[index].textStart = UInt32(kept.count)
            kept += text[start..<start + entries[index].textCount]
        }
        (text, waste) = (kept, 0)
    }
}
