import CGtk
import Glibc

/// A local file that the user chose or dropped.
package struct FileLocation: Equatable, Sendable {
    /// The path as the file system has it, which need not be UTF-8.
    package let bytes: [UInt8]

    package init(bytes: [UInt8]) { self.bytes = bytes }

    init?(taking path: UnsafeMutablePointer<CChar>?) {
        guard let path else { return nil }
        bytes = Array(UnsafeRawBufferPointer(start: path, count: strlen(path)))
        g_free(path)
    }

    /// The path as text, which differs from `bytes` if they are not UTF-8.
    package var path: String { String(decoding: bytes, as: UTF8.self) }

    package var uri: String {
        let file: OpaquePointer = g_file_new_for_path(cString)
        defer { g_object_unref(gpointer(file)) }
        return takeString(g_file_get_uri(file)) ?? ""
    }

    package var cString: [CChar] { bytes.map { CChar(truncatingIfNeeded: $0) } + [0] }
}
