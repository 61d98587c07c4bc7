import Database

/// The names of the members that have to be fetched.
struct ListingNews: Sendable {
    let changed: [String]
    let new: [String]

    var count: Int { changed.count + new.count }
}

extension Ledger {
    /// Sets a calendar's complete listing against its items. Marks those that it lacks.
    func compare(_ listing: [String: String], with link: ListLink) throws -> ListingNews {
        var wanted: [String: String] = listing
        var changed: [String] = []
        var differing: [Int] = []
        try database.forEach(
            "SELECT key, name, etag, coalesce(sent, hold) NOT NULL FROM sync_items WHERE link = ?",
            [link.key]
        ) { row in
            let (name, known): (String, String?) = (row.text(1), row.optionalText(2))
            let isCurrent: Bool = known == listing[name] && known != ""
            if known != nil, wanted.removeValue(forKey: name) != nil, !isCurrent {
                changed.append(name)
            }
            let isGone: Bool = known != nil && listing[name] == nil
            let isSettledNow: Bool = isCurrent && row.int(3) != 0
            if isGone || isSettledNow { differing.append(row.int(0)) }
        }
        for var item in try differing.compactMap(database.item) {
            if item.task == nil {
                try database.delete(item)
                continue
            }
            // Either way, a write that was under way has not stayed.
            item.sent = nil
            if listing[item.name] != nil {
                if item.isMissing { item.hold = nil }
            } else if item.etag != nil, item.hold != .vanished {
                item.hold = .missing
            }
            try database.save(item)
            try item.task.map(markItems)
        }
        return ListingNews(changed: changed, new: wanted.keys.sorted())
    }
}
