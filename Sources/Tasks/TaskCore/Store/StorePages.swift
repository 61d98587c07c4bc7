import Database
import Glibc

/// Reads a store's revision straight from the bytes of its file or its write-ahead log, for which
/// SQLite has no call. The layout is that of sqlite.org/fileformat2.html.
enum StorePages {
    /// `store` is the first table, so its one row is on the page after the schema's.
    private static let revisionPage: Int = 2
    private static let logHeaderSize: Int = 32
    private static let frameHeaderSize: Int = 24
    private static let tableLeaf: UInt8 = 13

    /// Whether the file's header says that it is used with a log; nil if it has no header.
    static func usesLog(_ database: Database) -> Bool? {
        guard let header = database.fileBytes(count: 20),
            header.starts(with: "SQLite format 3".utf8)
        else { return nil }
        return header[19] == 2
    }

    /// The revision that the file has without its log.
    static func revision(inFileOf database: Database) -> Int? {
        guard let header = database.fileBytes(count: 18) else { return nil }
        let pageSize: Int = number(header[16..<18])
        return database.fileBytes(count: pageSize * revisionPage).flatMap {
            revision(onPage: Array($0.suffix(pageSize)))
        }
    }

    /// The revision that the log's first edit made.
    static func firstRevision(inLogAt path: String) -> Int? {
        let log: Int32 = open(path, O_RDONLY | O_CLOEXEC)
        guard log >= 0 else { return nil }
        defer { close(log) }
        func read(_ count: Int, at offset: Int) -> [UInt8]? {
            var bytes = [UInt8](repeating: 0, count: count)
            return pread(log, &bytes, count, offset) == count ? bytes : nil
        }
        guard let header = read(logHeaderSize, at: 0) else { return nil }
        let pageSize: Int = number(header[8..<12])
        let salt: ArraySlice<UInt8> = header[16..<24]
        guard (512...65536).contains(pageSize) else { return nil }
        var offset: Int = logHeaderSize
        // A frame with another salt is left over from an earlier use of the log.
        while let frame = read(frameHeaderSize, at: offset), frame[8..<16] == salt {
            offset += frameHeaderSize
            if number(frame[0..<4]) == revisionPage {
                return read(pageSize, at: offset).flatMap(revision(onPage:))
            }
            offset += pageSize
        }
        return nil
    }

    /// Nil unless the page holds just one row of one integer.
    private static func revision(onPage page: [UInt8]) -> Int? {
        guard page.count >= 512, page[0] == tableLeaf, number(page[3..<5]) == 1 else { return nil }
        // A byte each for the row's size, its rowid, its header's size and the value's type.
        let cell = [UInt8](page.dropFirst(number(page[8..<10])).prefix(8))
        guard cell.count >= 4, cell[2] == 2 else { return nil }
        let type = Int(cell[3])
        // Type 9 is the number 1, and types 1 to 4 are integers of that many bytes.
        if type == 9 { return 1 }
        return (1...4).contains(type) ? number(cell.dropFirst(4).prefix(type)) : nil
    }

    private static func number(_ bigEndian: ArraySlice<UInt8>) -> Int {
        bigEndian.reduce(0) { $0 * 256 + Int($1) }
    }
}
