import CGLib
import FoundationEssentials
import Glibc

/// New ids in bulk. `UUID()` opens the system's random source each time, which costs more than
/// all the rest of reading a task.
struct RandomIDs {
    private var pool: ArraySlice<UInt8> = []

    mutating func next() -> UUID {
        if pool.isEmpty {
            var bytes: [UInt8] = [UInt8](repeating: 0, count: 256)
            guard getentropy(&bytes, bytes.count) == 0 else { return UUID() }
            pool = bytes[...]
        }
        defer { pool.removeFirst(16) }
        return UUID(version: 4, bytes: pool)
    }
}

extension UUID {
    /// The id that another program's id always becomes: itself, or else one made from its hash.
    init(naming name: String) {
        if let id = UUID(uuidString: name) {
            self = id
            return
        }
        let checksum: OpaquePointer? = g_checksum_new(G_CHECKSUM_SHA256)
        defer { g_checksum_free(checksum) }
        g_checksum_update(checksum, name, name.utf8.count)
        var digest: [UInt8] = [UInt8](repeating: 0, count: 32)
        var length: gsize = 32
        g_checksum_get_digest(checksum, &digest, &length)
        self.init(version: 8, bytes: digest[...])
    }

    fileprivate init(version: UInt8, bytes: ArraySlice<UInt8>) {
        var value: uuid_t = bytes.withUnsafeBytes { $0.loadUnaligned(as: uuid_t.self) }
        value.6 = value.6 & 0x0F | version << 4
        value.8 = value.8 & 0x3F | 0x80
        self.init(uuid: value)
    }
}
