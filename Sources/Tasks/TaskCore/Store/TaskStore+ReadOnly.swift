import Database

extension TaskStore {
    /// All that the store holds, read with no write at all, as on a full or read-only disk.
    /// No other connection of this process may have the store open.
    ///
    /// Even a reader's lock needs a side file. So this takes none, and reads again if the files
    /// have changed meanwhile.
    package static func treeWithoutWriting(at path: String) throws -> TaskTree {
        let log = StoreLog(ofStoreAt: path)
        func stamps() -> [FileVersion?] { [FileVersion(of: path), log.stamp] }
        for _ in 1...5 {
            let before: [FileVersion?] = stamps()
            // With a journal beside it, the file may hold half an edit.
            guard FileVersion(of: log.storePath + "-journal")?.size ?? 0 == 0 else { break }
            let outcome: Result<TaskTree, any Error> = Result {
                try StoreError.explaining(path) { try tree(at: path, log: log) }
            }
            if stamps() == before { return try outcome.get() }
        }
        throw StoreError.unfinishedEdit(path: path)
    }

    private static func tree(at path: String, log: StoreLog) throws -> TaskTree {
        let isFileAlone: Bool =
            log.isEmpty || FileVersion(of: path)?.size == 0 || log.isPlainlyStray
        let database = try Database(path: path, access: isFileAlone ? .fileAlone : .withoutLocks)
        try database.verify(at: path)
        let isOlder: Bool = try Schema.version(of: database, at: path) < Schema.migrations.count
        let source: Database = isOlder ? try Migration(database, at: path).upToDateCopy() : database
        return TaskTree(try StoreChanges(in: source, since: 0, opening: 0))
    }
}
