import Database
import FoundationEssentials
import Platform

extension TaskEditor {
    /// Renames a tag on every task and in every saved search. If another has that name, the two
    /// become one.
    package func renameTag(_ old: String, to typed: String) throws {
        let name: String = try Tags.name(typed: typed).checkedAsName()
        guard name != old else { return }
        let tagged: [TaskRecord] = try taggedTasks()
        let (oldKey, newKey): (String, String) = (old.caseFolded, name.caseFolded)
        let other: String? =
            oldKey == newKey
            ? nil : tagged.lazy.flatMap(\.tags).first { $0.caseFolded == newKey }
        summarize(
            other.map { tr("Merged “@%s” into “@%s”", old.abridged, $0.abridged) }
                ?? tr("Renamed the tag “@%s”", old.abridged))
        try replaceTag(oldKey, with: other ?? name, on: tagged)
        try searches.replace(.tag(old), with: .tag(other ?? name))
    }

    /// Takes a tag off every task.
    package func removeTag(_ tag: String) throws {
        summarize(tr("Removed the tag “@%s”", tag.abridged))
        try replaceTag(tag.caseFolded, with: nil, on: taggedTasks())
    }

    private func taggedTasks() throws -> [TaskRecord] {
        try writer.database.records(where: "tags NOT NULL")
    }

    private func replaceTag(_ key: String, with new: String?, on tasks: [TaskRecord]) throws {
        for var task in tasks where task.tags.contains(where: { $0.caseFolded == key }) {
            task.tags = task.tags.compactMap { $0.caseFolded == key ? new : $0 }
            try storedTree.save(task.checked())
        }
    }
}
