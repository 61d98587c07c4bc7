import Database

/// A listing is stored as it lies in memory, so that a folder loads with one row.
extension Listing {
    init(folder: Int, fromRowsIn database: Database) throws {
        self.init()
        try database.forEach(FileRecord.selection + " WHERE folder = ? ORDER BY name", [folder]) {
            append(try FileRecord($0))
        }
        _ = pairUp()
    }

    /// Nil if none is stored, or if its bytes are not those that were written.
    init?(folder: Int, packedIn database: Database) throws {
        let sql: String =
            "SELECT checksum, facts, entries, text, pairs FROM listings WHERE folder = ?"
        let found: [Listing?] = try database.rows(sql, [folder]) { row in
            let parts: [UnsafeRawBufferPointer] = (1...4).map(row.buffer)
            guard Self.checksum(of: parts, folder: folder) == row.int(0) else { return nil }
            return Listing(
                entries: Self.values(in: parts[1]), text: Array(parts[2]),
                facts: FactTable(bytes: parts[0]),
                pairs: Self.values(in: parts[3]))
        }
        guard let listing: Listing = found.first ?? nil else { return nil }
        self = listing
    }

    func pack(folder: Int, in database: Database) throws {
        try facts.bytes.withUnsafeBytes { facts in
            try entries.withUnsafeBytes { entries in
                try text.withUnsafeBytes { text in
                    try pairs.withUnsafeBytes { pairs in
                        let checksum: Int = Self.checksum(
                            of: [facts, entries, text, pairs], folder: folder)
                        try database.run(
                            "REPLACE INTO listings VALUES (?, ?, ?, ?, ?, ?)",
                            [folder, checksum, facts, entries, text, pairs])
                    }
                }
            }
        }
    }

    private static func values<Value: BitwiseCopyable>(in bytes: UnsafeRawBufferPointer) -> [Value]
    {
        let count: Int = bytes.count / MemoryLayout<Value>.stride
        return [Value](unsafeUninitializedCapacity: count) { buffer, filled in
            UnsafeMutableRawBufferPointer(buffer).copyMemory(from: bytes)
            filled = count
        }
    }

    private static func checksum(of parts: [UnsafeRawBufferPointer], folder: Int) -> Int {
        var sum = Checksum()
        sum.add(folder)
        for part in parts { sum.add(part) }
        return sum.value
    }
}
