import CGLib
import FoundationEssentials

extension UUID {
    /// The id that a name always becomes: itself if it is a UUID, or else one made from its hash.
    package init(naming name: String) {
        if let id = UUID(uuidString: name) {
            self = id
            return
        }
        let checksum: OpaquePointer? = g_checksum_new(G_CHECKSUM_SHA256)
        defer { g_checksum_free(checksum) }
        g_checksum_update(checksum, name, name.utf8.count)
        var digest = [UInt8](repeating: 0, count: 32)
        var length: gsize = 32
        g_checksum_get_digest(checksum, &digest, &length)
        self.init(version: 8, bytes: digest[...])
    }

    /// Takes the first 16 of `bytes`.
    package init(version: UInt8, bytes: ArraySlice<UInt8>) {
        var value: uuid_t = bytes.withUnsafeBytes { $0.loadUnaligned(as: uuid_t.self) }
        value.6 = value.6 & 0x0F | version << 4
        value.8 = value.8 & 0x3F | 0x80
        self.init(uuid: value)
    }

    /// The form that users see: lower case, with hyphens.
    package var text: String { uuidString.lowercased() }
}
