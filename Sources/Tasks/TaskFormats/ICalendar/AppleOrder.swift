import TaskCore

/// The order that a user gave their tasks in Apple Reminders, Tasks.org or Nextcloud Tasks.
struct AppleOrder {
    /// 2001-01-01, in seconds since 1970.
    private static let epoch: Int = 978_307_200
    static let property: String = "X-APPLE-SORT-ORDER"

    private var ranksByLine: [Int: Int] = [:]

    /// Those programs rank a task that was never moved by when it was made.
    static func rank(created: Timestamp) -> Int { created.milliseconds / 1000 - epoch }

    mutating func add(_ properties: [ContentLine], line: Int) {
        ranksByLine[line] = properties[named: Self.property].flatMap { Int($0.rawValue) }
    }

    /// Keeps the order of the sections, and the file's order where nothing is ranked.
    ///
    /// - Parameter undated: The creation time of an entry whose file gives none.
    func sort(_ entries: inout [Entry], undated: Timestamp) {
        guard !ranksByLine.isEmpty else { return }
        var sections: [String: Int] = [:]
        let keys: [(section: Int, rank: Int)] = entries.map { entry in
            let section: Int = sections[entry.section] ?? sections.count
            sections[entry.section] = section
            let created: Timestamp = entry.task.created
            let age: Int = created == undated ? .max : Self.rank(created: created)
            return (section, ranksByLine[entry.line] ?? age)
        }
        entries = entries.indices.sorted { keys[$0] < keys[$1] }.map { entries[$0] }
    }
}
