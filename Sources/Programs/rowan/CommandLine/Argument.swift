import CGLib
import Platform

/// One word of the command line.
struct Argument {
    /// The word where it names a file, whose name need not be UTF-8.
    let path: BytePath

    var text: String { String(decoding: path.bytes, as: UTF8.self) }
}

extension Argument {
    init(_ text: UnsafePointer<CChar>) { self.init(path: BytePath(cString: text)) }

    /// The strings of a C array that ends in a null pointer.
    static func list(_ vector: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>) -> [Argument] {
        (0..<Int(g_strv_length(vector))).compactMap { vector[$0].map { Argument($0) } }
    }
}
