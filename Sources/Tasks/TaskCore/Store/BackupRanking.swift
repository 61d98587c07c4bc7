import Database
import FoundationEssentials

/// Orders backups by what they hold. A backup's date alone can mislead: the clock may have been
/// wrong, or the store a new one that was started when the real one went missing.
struct BackupRanking {
    /// One readable backup that has tasks.
    private struct Candidate {
        let backup: Backup
        let database: Database
        let revision: Int
        let taskCount: Int
        let tasksEverMade: Int
        /// The store's first task, and some that are not deleted.
        let sampleIDs: [UUID]
        let lastStep: UndoStep?
    }

    /// After this many edits, a new store is the user's list however short it is.
    private static let establishedRevision: Int = 100

    private let today: Day
    /// The best first.
    private var candidates: [Candidate] = []
    /// The empty and the damaged, newest first.
    private var worthless: [Backup] = []

    /// `backups` are newest first. Those that can't be opened for another reason are left out.
    init(_ backups: [Backup], today: Day) {
        self.today = today
        for backup in backups.reversed() {
            do {
                let found: Candidate? = try StoreError.explaining(backup.path) {
                    try Self.candidate(for: backup)
                }
                if let found { insert(found) } else { worthless.insert(backup, at: 0) }
            } catch StoreError.damaged {
                worthless.insert(backup, at: 0)
            } catch {
                continue
            }
        }
    }

    var bestFirst: [Backup] { candidates.map(\.backup) + worthless }

    /// Those that `new` pushes out, which are never another store's.
    func surplus(after new: Backup) -> [Backup] {
        guard let own = candidates.first(where: { $0.backup == new }) else { return [] }
        let kin: [Backup] = candidates.filter { Self.shareTasks($0, own) }.map(\.backup)
        return Array((kin + worthless).filter { $0 != new }.dropFirst(Limits.backups - 1))
    }

    private mutating func insert(_ later: Candidate) {
        guard var above = candidates.lastIndex(where: { outranks($0, later: later) }) else {
            return candidates.insert(later, at: 0)
        }
        // What loses to one backup of another store loses to all of that store's.
        let better: Candidate = candidates[above]
        if !Self.shareTasks(better, later) {
            above = candidates.lastIndex { Self.shareTasks($0, better) } ?? above
        }
        candidates.insert(later, at: above + 1)
    }

    /// Whether a backup is better than one with a later date.
    private func outranks(_ earlier: Candidate, later: Candidate) -> Bool {
        let isMisdated: Bool = later.backup.day > today && earlier.backup.day <= today
        guard Self.shareTasks(earlier, later) else {
            let isEstablished: Bool =
                later.tasksEverMade >= earlier.taskCount
                || later.revision >= Self.establishedRevision
            return isMisdated || !isEstablished
        }
        // A lower revision proves nothing by itself: the user may have gone back to an old copy.
        return earlier.revision > later.revision
            && (isMisdated || Self.history(of: earlier, has: later.lastStep))
    }

    private static func history(of candidate: Candidate, has step: UndoStep?) -> Bool {
        guard let step else { return false }
        let query: String = "SELECT 1 FROM steps WHERE step = ? AND summary = ?"
        return (try? candidate.database.integer(query, [step.number, step.summary])) != nil
    }

    private static func shareTasks(_ first: Candidate, _ second: Candidate) -> Bool {
        func knows(_ candidate: Candidate, _ id: UUID) -> Bool {
            (try? candidate.database.integer(TaskRecord.table.findKey, [id])) != nil
        }
        return first.sampleIDs.contains { knows(second, $0) }
            || second.sampleIDs.contains { knows(first, $0) }
    }

    private static func candidate(for backup: Backup) throws -> Candidate? {
        let database = try Database(path: backup.path, access: .fileAlone)
        guard try Schema.version(of: database, at: backup.path) > 0 else { return nil }
        try Schema.requireTables(in: database, at: backup.path)
        // Only the tasks that are not deleted have a section, and an index counts those quickly.
        let count: Int? = try database.integer("SELECT count(*) FROM tasks WHERE section NOT NULL")
        guard let count, count > 0 else { return nil }
        let samples: [UUID] = try [
            "SELECT id FROM tasks ORDER BY key LIMIT 1",
            "SELECT id FROM tasks WHERE NOT deleted ORDER BY key LIMIT 20",
        ].flatMap { query in try database.rows(query) { $0.uuid(0) } }
        return Candidate(
            backup: backup, database: database, revision: try database.revision, taskCount: count,
            tasksEverMade: try database.integer("SELECT max(key) FROM tasks") ?? 0,
            sampleIDs: samples, lastStep: try History(database).top(of: .undo))
    }
}
