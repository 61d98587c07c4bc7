import CGLib
import PhotoMedia
import Platform

/// Compares files by their bytes.
enum FileContent {
    private static let pieceSize: Int = 1 << 20
    /// Enough to hold a picture's date, in which most files of one size differ.
    static let startSize: Int = 1 << 14

    static func areEqual(_ one: BytePath, _ other: BytePath, _ work: Work) throws -> Bool {
        let (first, second): (OpenFile, OpenFile) = (try open(one), try open(other))
        guard first.stamp.size == second.stamp.size else { return false }
        let starts: [Int] = [0] + stride(from: startSize, to: first.stamp.size, by: pieceSize)
        return try starts.allSatisfy { start in
            try work.pause()
            let count: Int = start == 0 ? startSize : pieceSize
            return try read(first, at: start, count: count).compare(
                read(second, at: start, count: count)) == 0
        }
    }

    /// The SHA-256 of up to `limit` bytes.
    static func checksum(of path: BytePath, limit: Int = .max, _ work: Work) throws -> String {
        let file: OpenFile = try open(path)
        let sum: OpaquePointer? = g_checksum_new(G_CHECKSUM_SHA256)
        defer { g_checksum_free(sum) }
        for start in stride(from: 0, to: min(file.stamp.size, limit), by: pieceSize) {
            try work.pause()
            let piece: [UInt8] = try read(file, at: start, count: min(pieceSize, limit - start))
            g_checksum_update(sum, piece, piece.count)
        }
        return String(cString: g_checksum_get_string(sum))
    }

    static func open(_ path: BytePath) throws(FileFailure) -> OpenFile {
        do { return try OpenFile(path) } catch { throw FileFailure(error, of: path) }
    }

    static func read(_ file: OpenFile, at offset: Int, count: Int) throws(FileFailure) -> [UInt8] {
        let bytes: [UInt8] = file.read(at: offset, count: count)
        do { try file.checkReads() } catch { throw FileFailure(error, of: file.path) }
        return bytes
    }
}
