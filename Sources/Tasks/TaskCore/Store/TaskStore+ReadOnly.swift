import Database

extension TaskStore {
    /// Every section and task, read with no write at all, as on a full or read-only disk.
    /// No other connection of this process may have the store open.
    ///
    /// Even a reader's lock needs a side file. So this takes none, and reads again if the files
    /// have changed meanwhile.
    package static func documentWithoutWriting(at path: String) throws -> TaskDocument {
        let log = StoreLog(ofStoreAt: path)
        func stamps() -> [FileVersion?] { [FileVersion(of: path), log.stamp] }
        for _ in 1...5 {
            let before: [FileVersion?] = stamps()
            // With a journal beside it, the file may hold half an edit.
            guard FileVersion(of: log.storePath + "-journal")?.size ?? 0 == 0 else { break }
            let outcome: Result<TaskDocument, any Error> = Result {
                try StoreError.explaining(path) { try document(at: path, log: log) }
            }
            if stamps() == before { return try outcome.get() }
        }
        throw StoreError.unfinishedEdit(path: path)
    }

    private static func document(at path: String, log: StoreLog) throws -> TaskDocument {
        let isFileAlone: Bool =
            log.isEmpty || FileVersion(of: path)?.size == 0 || log.isPlainlyStray
        let database = try Database(path: path, access: isFileAlone ? .fileAlone : .withoutLocks)
        try database.verify(at: path)
        return TaskTree(try StoreChanges(in: database, since: 0, opening: 0)).document
    }
}
