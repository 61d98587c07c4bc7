import Database
import FoundationEssentials
import TaskCore
import TaskFormats

/// Keeps the ranks of items, by which other programs sort, in the order of their tasks. A move
/// mostly changes the rank of the moved task alone.
struct Ranking {
    /// The tasks of one section and parent.
    struct Group: Hashable {
        let link: Int?
        let section: UUID
        let parent: UUID?

        init(of task: TaskRecord, in link: ListLink) {
            (self.link, section, parent) = (link.key, task.section, task.parent)
        }

        /// In the store's order.
        func members(in database: Database) throws -> [Member] {
            try database.rows(
                """
                SELECT id, uid_, rank FROM tasks CROSS JOIN (
                    SELECT task, link, rank, uid AS uid_ FROM sync_items INDEXED BY sync_items_by_task
                ) ON task = id AND link = ?
                WHERE section = ? AND parent IS ? AND trashed IS NULL ORDER BY position
                """, [link, section, parent]
            ) { Member(task: $0.uuid(0), uid: $0.text(1), rank: $0.optionalInt(2)) }
        }
    }

    struct Member {
        let task: UUID
        let uid: String
        var rank: Int?

        /// Equal ranks go by UID, so that each device has the same order.
        func precedes(_ other: Member) -> Bool { (rank ?? 0, uid) < (other.rank ?? 0, other.uid) }
    }

    private static let gap: Int = 1024

    private let ledger: Ledger
    private var changed: [Group: Set<UUID>] = [:]

    init(_ ledger: Ledger) { self.ledger = ledger }

    /// Takes a task that may have moved.
    mutating func add(_ task: TaskRecord, in link: ListLink) {
        changed[Group(of: task, in: link), default: []].insert(task.id)
    }

    /// Returns the tasks that have a new rank.
    func run() throws -> [UUID] {
        var reranked: [UUID] = []
        for (group, ids) in changed {
            let members: [Member] = try group.members(in: ledger.database)
            let ranks: [Int] = Self.ranks(
                for: members, changed: ids, first: TodoResource.rank(created: .now))
            for (member, rank) in zip(members, ranks) where member.rank != rank {
                try ledger.database.run(
                    "UPDATE sync_items SET rank = ? WHERE task = ? AND link = ?",
                    [rank, member.task, group.link])
                reranked.append(member.task)
            }
        }
        return reranked
    }

    /// Ranks that sort `members` as they stand. Those that have not `changed` keep theirs, unless
    /// there is no room between them.
    ///
    /// - Parameter first: Where to start if none has a rank.
    static func ranks(for members: [Member], changed: Set<UUID>, first: Int) -> [Int] {
        let keeps: [Bool] = keepers(among: members, changed: changed)
        var ranks: [Int] = []
        while ranks.count < members.count {
            let start: Int = ranks.count
            var end: Int = start
            // Up to the next one that keeps its rank, and leaves room for those before it.
            while end < members.count {
                let room: Int = ranks.last.map { (members[end].rank ?? 0) - $0 } ?? .max
                if keeps[end], end == start || room > end - start { break }
                end += 1
            }
            let upper: Int? = end < members.count ? members[end].rank : nil
            let count: Int = end - start
            let lower: Int = ranks.last ?? upper.map { $0 - gap * (count + 1) } ?? first
            // Some programs read 32 bits.
            let limit: Int = upper ?? (lower + count < Int32.max ? Int(Int32.max) : .max / 2)
            let step: Int = min(gap, (limit - lower) / (count + 1))
            ranks += (0..<count).map { lower + step * ($0 + 1) }
            if let upper { ranks.append(upper) }
        }
        return ranks
    }

    /// Which of them have a rank that fits where they stand.
    private static func keepers(among members: [Member], changed: Set<UUID>) -> [Bool] {
        var nextFixed = [Member?](repeating: nil, count: members.count)
        for index in members.indices.dropFirst().reversed() {
            nextFixed[index - 1] =
                changed.contains(members[index].task) ? nextFixed[index] : members[index]
        }
        var last: Member?
        return members.indices.map { index in
            let member: Member = members[index]
            let fits: Bool =
                member.rank != nil && last?.precedes(member) != false
                && (!changed.contains(member.task)
                    || nextFixed[index].map(member.precedes) != false)
            if fits { last = member }
            return fits
        }
    }
}
