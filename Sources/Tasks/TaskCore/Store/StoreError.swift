import Database
import Platform

/// Why the store can't be used.
package enum StoreError: Error, Equatable, CustomStringConvertible {
    case damaged(path: String)
    case newerVersion(path: String)
    case diskFull
    case editsLost(path: String)
    case unfinishedEdit(path: String)
    case unusable(path: String, reason: String)

    package var description: String {
        switch self {
        case .damaged(let path):
            tr("The task store “%s” is damaged, and has been left as it is.", path)
        case .newerVersion(let path):
            tr(
                "The task store “%s” needs a newer version of Rowan, and has been left as it is.",
                path)
        case .diskFull: tr("The disk is full, so nothing was saved.")
        case .editsLost(let path):
            tr(
                "Something has overwritten the task store “%s”, and it lacks the latest edits.",
                path)
        case .unfinishedEdit(let path):
            tr("The task store “%s” is in the middle of an edit.", path)
        case .unusable(let path, let reason): tr("Can’t use the task store “%s”: %s.", path, reason)
        }
    }

    /// Runs `body`, and puts SQLite's failures in the user's terms.
    static func explaining<T>(_ path: String, _ body: () throws -> T) throws -> T {
        do {
            return try body()
        } catch let error as DatabaseError {
            if error.isDamage { throw StoreError.damaged(path: path) }
            if error.isDiskFull { throw StoreError.diskFull }
            throw StoreError.unusable(path: path, reason: error.description)
        }
    }
}
