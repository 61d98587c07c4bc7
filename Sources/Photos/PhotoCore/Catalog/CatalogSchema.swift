/// The catalog's tables. Paths and names are blobs, since they need not be UTF-8.
enum CatalogSchema {
    /// It holds the version, so that releases with other columns never share a file.
    static let fileName: String = "catalog-3.db"
    /// What earlier versions kept in its place.
    static let formerFileNames: [String] = [
        "pictures-1.db", "pictures-2.db", "catalog-1.db", "catalog-2.db",
    ]

    /// An item is what has been read of one picture, RAW file or video. `read` is 1 once it has been,
    /// and 2 if a sidecar has changed since. A file's sidecars are names
    /// with slashes between them. A file with no folder has gone, on the day `lost`, and is kept in
    /// case it turns up elsewhere. A listing is a folder's files and items in the form that memory
    /// holds; any change to those deletes it.
    static let tables: String = """
        CREATE TABLE IF NOT EXISTS folders (
            id INTEGER PRIMARY KEY, path BLOB NOT NULL UNIQUE, listed INTEGER NOT NULL,
            scanned INTEGER NOT NULL, away INTEGER NOT NULL, inode INTEGER, drive BLOB,
            visited INTEGER NOT NULL
        );
        CREATE TABLE IF NOT EXISTS items (
            id INTEGER PRIMARY KEY AUTOINCREMENT, read INTEGER NOT NULL DEFAULT 0,
            width INTEGER, height INTEGER, taken INTEGER, camera TEXT, date INTEGER, utc INTEGER,
            milliseconds INTEGER, source INTEGER, shot INTEGER, duration INTEGER, obstacle TEXT,
            marks BLOB
        );
        CREATE INDEX IF NOT EXISTS items_by_obstacle ON items (obstacle) WHERE obstacle NOT NULL;
        CREATE TABLE IF NOT EXISTS files (
            id INTEGER PRIMARY KEY, item INTEGER NOT NULL, folder INTEGER, name BLOB NOT NULL,
            size INTEGER, modified INTEGER, changed INTEGER, inode INTEGER, born INTEGER,
            device INTEGER, target BLOB, sidecars BLOB, sidecar_seal INTEGER, lost INTEGER,
            UNIQUE (folder, name)
        );
        CREATE INDEX IF NOT EXISTS files_by_item ON files (item);
        CREATE INDEX IF NOT EXISTS files_by_inode ON files (inode);
        CREATE INDEX IF NOT EXISTS files_by_likeness ON files (modified, size, name);
        CREATE TABLE IF NOT EXISTS listings (
            folder INTEGER PRIMARY KEY, checksum INTEGER, facts BLOB, entries BLOB, text BLOB,
            pairs BLOB
        );
        CREATE TABLE IF NOT EXISTS library (path BLOB PRIMARY KEY);
        PRAGMA user_version = 1;
        """
}
