import Database
import FoundationEssentials
import Platform
import TaskCore
import TaskFormats

/// One write to a server.
struct Upload: Sendable {
    let key: Int
    let name: String
    /// Of the version that it replaces or deletes; nil for a new member.
    let etag: String?
    /// Nil for a deletion.
    let text: String?
    let hasFailedBefore: Bool

    init(_ item: SyncItem, key: Int, text: String?) {
        (self.key, name, etag, self.text) = (key, item.name, item.etag, text)
        hasFailedBefore = item.error != nil
    }
}

/// The writes that wait for one calendar. Each is noted before it is sent, so that one whose reply
/// is lost is known again in the next listing.
struct Outbox {
    private let ledger: Ledger
    private let link: ListLink
    private var database: Database { ledger.database }

    init(_ ledger: Ledger, link: ListLink) { (self.ledger, self.link) = (ledger, link) }

    /// The keys of the items that can be sent now.
    func waiting(deletions: Bool) throws -> [Int] {
        try database.waitingItems(in: link).filter {
            try deletions ? mayDelete($0.task) : belongsHere($0.task)
        }.map(\.key)
    }

    func prepare(_ keys: [Int], deletions: Bool) throws -> [Upload] {
        try keys.compactMap { key in
            guard var item = try database.item(key), item.link == link.key, item.waits,
                item.hold == nil,
                let id = item.task
            else { return nil }
            if deletions {
                return try item.etag != nil && mayDelete(id)
                    ? Upload(item, key: key, text: nil) : nil
            }
            guard try belongsHere(id), let task = try ledger.liveTask(id) else { return nil }
            var sent: SyncItem.Sending?
            do {
                sent = try sending(task, as: &item)
            } catch is TodoResource.Fault {
                item.error = tr("It can’t be written as iCalendar.")
            }
            item.sent = sent
            try database.save(item)
            return sent.map { Upload(item, key: key, text: $0.text) }
        }
    }

    /// - Parameter isLastTry: Whether to give up a UID that the server won't take.
    func record(_ outcomes: [(upload: Upload, outcome: WriteOutcome)], isLastTry: Bool) throws {
        // Where a ctag is a checksum, it comes back when someone undoes these writes.
        try ledger.update(link) { $0.ctag = nil }
        let intake = TaskIntake(ledger, link: link)
        for (upload, outcome) in outcomes {
            guard var item = try database.item(upload.key), item.link == link.key else { continue }
            switch outcome {
            case .done(let etag) where upload.text != nil:
                try intake.confirm(item, etag: etag)
                continue
            case .done: item.markAbsent()
            case .stale: item.sent = nil
            case .uidTaken(let error):
                (item.sent, item.error) = (nil, "\(error)")
                if isLastTry { try renew(&item) }
            case .refused(let error):
                item.error = "\(error)"
                // A server that fails may have failed after the write.
                if case .refused(..<500, _) = error { item.sent = nil }
            }
            try database.save(item)
            try item.task.map(ledger.markItems)
        }
        try intake.finish()
    }

    private func belongsHere(_ task: UUID) throws -> Bool {
        try ledger.homeLink(of: ledger.tasks.task(task))?.key == link.key
    }

    /// A task that has moved is deleted here only once its new list has it.
    private func mayDelete(_ task: UUID) throws -> Bool {
        guard let home = try ledger.homeLink(of: ledger.tasks.task(task)) else { return true }
        return try home.key != link.key
            && database.items(of: task).contains {
                $0.link == home.key && $0.etag != nil && !$0.isMissing
            }
    }

    private func sending(_ task: TaskRecord, as item: inout SyncItem) throws -> SyncItem.Sending {
        let earlier: SyncItem? = try database.items(of: task.id).first {
            $0.etag != nil && $0.link != link.key
        }
        if !item.mayBeOnServer, let earlier {
            (item.base, item.agreed) = (earlier.base, earlier.agreed)
        }
        let fields: TaskFields = try ledger.fields(of: task, for: item)
        var base: TodoResource? = item.base.flatMap { try? TodoResource($0) }
        if base?.uid != item.uid { base = try base?.renamed(to: item.uid) }
        let resource: TodoResource = try
            (base ?? TodoResource.blank(uid: item.uid, created: task.created))
            .rewritten(
                from: base == nil ? TaskFields() : item.agreed ?? TaskFields(), to: fields,
                origin: earlier.flatMap(ledger.version))
        return SyncItem.Sending(fields: fields, text: resource.text)
    }

    /// Gives an item a new UID, which its subtasks must then name.
    private func renew(_ item: inout SyncItem) throws {
        item.uid = UUID().text
        item.name = SyncItem.name(forUID: item.uid)
        try database.save(item)
        for subtask in try ledger.liveTask(item.task).map(ledger.tasks.subtasks) ?? [] {
            try ledger.markItems(of: subtask.id)
        }
    }
}
