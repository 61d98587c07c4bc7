import CGLib
import Glibc

/// A path as the kernel sees it. A `String` cannot hold a name that is not UTF-8, and
/// takes the two spellings of “café”, which are two files, for one.
package struct BytePath: Hashable, Comparable, Sendable, CustomStringConvertible {
    private static let slash: UInt8 = UInt8(ascii: "/")

    /// The bytes and a closing zero, so that C can read them in place.
    private let terminated: [UInt8]

    package init(bytes: some Collection<UInt8>) { terminated = Array(bytes) + [0] }

    package init(cString: UnsafePointer<CChar>) {
        terminated = Array(UnsafeRawBufferPointer(start: cString, count: strlen(cString) + 1))
    }

    private init(terminated: [UInt8]) { self.terminated = terminated }

    /// The absolute form, without `.`, `..` or doubled slashes, of a path that a person gave.
    package init(resolving bytes: some Collection<UInt8>) {
        self.init(taking: BytePath(bytes: bytes).withCString { g_canonicalize_filename($0, nil) })
    }

    package init(_ text: String) { self.init(resolving: text.utf8) }

    /// Nil unless `uri` names a local file.
    package init?(uri: String) {
        let file: OpaquePointer = g_file_new_for_uri(uri)
        defer { g_object_unref(UnsafeMutableRawPointer(file)) }
        guard let path: UnsafeMutablePointer<CChar> = g_file_get_path(file) else { return nil }
        self.init(taking: path)
    }

    /// Copies a path that GLib or the C library allocated, and frees it.
    package init(taking owned: UnsafeMutablePointer<CChar>) {
        self.init(cString: owned)
        g_free(owned)
    }

    package var bytes: ArraySlice<UInt8> { terminated.dropLast() }

    /// The last component.
    package var name: ArraySlice<UInt8> { bytes[(lastSlash + 1)...] }

    package var parent: BytePath { BytePath(bytes: bytes.prefix(max(1, lastSlash))) }

    private var lastSlash: Int { bytes.lastIndex(of: Self.slash) ?? -1 }

    /// The URI as GLib spells it, which is what names a thumbnail.
    package var uri: String {
        withCString { String(taking: g_filename_to_uri($0, nil, nil)) } ?? ""
    }

    package var description: String {
        bytes.split(separator: Self.slash, omittingEmptySubsequences: false)
            .map(String.init(fileName:)).joined(separator: "/")
    }

    package var displayName: String { name.isEmpty ? description : String(fileName: name) }

    /// The path with every link followed, or nil if it leads nowhere.
    package var real: BytePath? { withCString { realpath($0, nil) }.map { BytePath(taking: $0) } }

    package func appending(_ name: some Collection<UInt8>) -> BytePath {
        var joined: [UInt8] = []
        joined.reserveCapacity(terminated.count + name.count + 1)
        joined += bytes
        if joined.last != Self.slash { joined.append(Self.slash) }
        joined += name
        joined.append(0)
        return BytePath(terminated: joined)
    }

    package func appending(_ name: String) -> BytePath { appending(name.utf8) }

    /// What follows `folder` in this path: empty for the folder itself, nil if it lies elsewhere.
    package func relative(to folder: BytePath) -> ArraySlice<UInt8>? {
        guard bytes.starts(with: folder.bytes) else { return nil }
        let rest: ArraySlice<UInt8> = bytes.dropFirst(folder.bytes.count)
        if rest.isEmpty || folder.bytes.last == Self.slash { return rest }
        return rest.first == Self.slash ? rest.dropFirst() : nil
    }

    package func isInside(_ folder: BytePath) -> Bool { relative(to: folder) != nil }

    /// The bytes and a closing zero, as a C function takes them.
    package var cString: [CChar] { terminated.map { CChar(truncatingIfNeeded: $0) } }

    package func withCString<Result>(_ body: (UnsafePointer<CChar>) -> Result) -> Result {
        terminated.withUnsafeBytes { body($0.baseAddress!.assumingMemoryBound(to: CChar.self)) }
    }

    package func hash(into hasher: inout Hasher) {
        terminated.withUnsafeBytes { hasher.combine(bytes: $0) }
    }

    package static func == (left: BytePath, right: BytePath) -> Bool {
        left.terminated.count == right.terminated.count
            && left.terminated.compare(right.terminated) == 0
    }

    package static func < (left: BytePath, right: BytePath) -> Bool {
        left.terminated.compare(right.terminated) < 0
    }
}

extension [UInt8] {
    /// Negative, zero or positive, as `memcmp` has it.
    package func compare(_ other: [UInt8]) -> Int {
        let order: Int32 = memcmp(self, other, Swift.min(count, other.count))
        return order != 0 ? Int(order) : count - other.count
    }
}

extension String {
    /// Text for a file's name. One that is not UTF-8 is most likely from an old Latin-1 system.
    package init(fileName bytes: ArraySlice<UInt8>) {
        self =
            String(validating: bytes, as: UTF8.self)
            ?? String(decoding: bytes.map { UInt16($0) }, as: UTF16.self)
    }
}
