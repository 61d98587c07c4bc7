import PhotoMedia
import Platform
import Synchronization

/// One version of one picture file. It never changes: news of the file makes a new `Photo` with
/// the same id, so comparing two is comparing pointers.
package final class Photo: Identifiable, Equatable, Sendable {
    private static let lastID: Atomic<Int> = Atomic(0)

    package let id: Int
    package let path: BytePath
    package let stamp: FileStamp
    /// Nil until the file could be read.
    package let metadata: PhotoMetadata?
    /// When it was taken, else when it was modified.
    package let date: WallTime
    let nameKey: [UInt8]

    init(_ file: FileEntry, metadata: PhotoMetadata?, replacing old: Photo? = nil) {
        id = old?.id ?? Self.lastID.add(1, ordering: .relaxed).newValue
        path = file.path
        stamp = file.stamp
        self.metadata = metadata
        date = metadata?.taken ?? WallTime(local: file.stamp.modified)
        nameKey =
            old.flatMap { $0.path == file.path ? $0.nameKey : nil }
            ?? NaturalOrder.key(Self.stem(of: file.path))
    }

    /// The file's name without its extension, on one line.
    package var caption: String {
        String(String(fileName: Self.stem(of: path)).map { $0.isNewline || $0 == "\t" ? " " : $0 })
    }

    package func isSameVersion(as other: Photo) -> Bool {
        id == other.id && stamp == other.stamp && path == other.path
    }

    package static func == (left: Photo, right: Photo) -> Bool { left === right }

    private static func stem(of path: BytePath) -> ArraySlice<UInt8> {
        let name: ArraySlice<UInt8> = path.name
        return name[..<(name.lastIndex(of: UInt8(ascii: ".")) ?? name.endIndex)]
    }
}
