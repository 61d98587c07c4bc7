import CSQLite

/// Control over the write-ahead log. A checkpoint copies the log's pages into the file.
extension Database {
    /// Whether closing makes a checkpoint; if not, closing writes nothing.
    package func setCheckpointsOnClose(_ enabled: Bool) {
        rowan_sqlite3_checkpoint_on_close(handle, enabled ? 1 : 0)
    }

    /// From now on a commit makes no checkpoint, but sets `loggedPages`.
    package func checkpointByHand() {
        sqlite3_wal_hook(
            handle,
            { context, _, _, pages in
                guard let context else { return SQLITE_OK }
                Unmanaged<Database>.fromOpaque(context).takeUnretainedValue().loggedPages = Int(
                    pages)
                return SQLITE_OK
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    /// Keeps the log's index in this process's memory, so that no `-shm` file is used. The next
    /// read locks all other connections out, or fails if there are any. Call it before reading.
    package func useAlone() throws {
        setCheckpointsOnClose(false)
        try execute("PRAGMA locking_mode = EXCLUSIVE")
    }

    /// The first bytes of the file as they are on the disk, without the log; nil if it is shorter.
    ///
    /// They are read through SQLite's descriptor, as closing another would drop its locks.
    package func fileBytes(count: Int) -> [UInt8]? {
        var file: UnsafeMutablePointer<sqlite3_file>?
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, &file)
        guard let read = file?.pointee.pMethods?.pointee.xRead else { return nil }
        var bytes = [UInt8](repeating: 0, count: count)
        return read(file, &bytes, Int32(count), 0) == SQLITE_OK ? bytes : nil
    }
}
