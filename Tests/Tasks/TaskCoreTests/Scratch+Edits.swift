import Foundation
import Testing

@testable import TaskCore

/// Edits and readings that speak of tasks and lists by name.
extension Scratch {
    var directory: Directory { get throws { try store.database.directory } }

    /// Each task outside the Trash as `List/Section/Parent/Title`, in order. The default list's
    /// name is left out.
    var paths: [String] {
        get throws {
            let document = try store.document()
            var known: [UUID?: String] = [:]
            return document.tasks.map { task in
                let names = document.directory.path(to: task.section).drop { $0 == "Tasks" }
                let above = known[task.parent].map { [$0] } ?? Array(names)
                known[task.id] = (above + [task.title]).joined(separator: "/")
                return known[task.id]!
            }
        }
    }

    /// In the order in which they were made.
    var trash: [TaskRecord] {
        get throws { try store.database.records(where: "trashed NOT NULL ORDER BY key") }
    }

    func trashed(_ title: String) throws -> UUID {
        try #require(trash.first { $0.title == title }).id
    }

    func list(_ name: String) throws -> UUID { try directory.list(called: name).id }

    func section(_ name: String) throws -> UUID {
        try #require(directory.sections.first { $0.name == name }).id
    }

    @discardableResult
    func addList(_ name: String, as origin: Origin = .user) throws -> UUID {
        try store.edit(origin: origin) { try $0.lists.add(ListRecord(name: name)) }.id
    }

    func change(_ title: String, as origin: Origin = .user, _ body: (inout TaskRecord) -> Void)
        throws
    {
        try store.edit(origin: origin) { try $0.update([id(title)], body) }
    }

    func remove(_ title: String, as origin: Origin = .user) throws {
        try store.edit(origin: origin) { try $0.remove([id(title)]) }
    }

    func putBack(_ titles: String...) throws {
        try store.edit { try $0.putBack(titles.map(trashed)) }
    }

    func clearTrash(afterDays days: Double) {
        store.clearOldTrash(
            now: Timestamp(milliseconds: Timestamp.now.milliseconds + Int(days * 86_400_000)))
    }
}
