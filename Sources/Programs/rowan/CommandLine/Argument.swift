import CGLib
import Glibc
import Platform

/// One word of the command line. A file's name need not be UTF-8.
struct Argument {
    let bytes: [UInt8]

    var text: String { String(decoding: bytes, as: UTF8.self) }
}

extension Argument {
    init(_ text: UnsafePointer<CChar>) {
        self.init(bytes: Array(UnsafeRawBufferPointer(start: text, count: strlen(text))))
    }

    /// The strings of a C array that ends in a null pointer.
    static func list(_ vector: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>) -> [Argument] {
        (0..<Int(g_strv_length(vector))).compactMap { vector[$0].map { Argument($0) } }
    }

    /// A copy for the caller to free.
    func makeCString() -> UnsafeMutablePointer<CChar>? {
        strdup(bytes.cString)
    }
}
