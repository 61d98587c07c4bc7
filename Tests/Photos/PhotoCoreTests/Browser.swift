import PhotoMedia
import PhotoTestSupport
import Platform
import Synchronization
import Testing

@testable import PhotoCore

extension Album {
    var caches: PhotoCaches { PhotoCaches(folder: cacheFolder) }
    var folder: PhotoFolder { get throws { try PhotoFolder(root, caches: caches) } }

    func names() throws -> [String] {
        try folder.files().map { String(fileName: $0.path.relative(to: root)!) }.sorted()
    }
}

/// A library and the last snapshot that it gave.
final class Browser: Sendable {
    private final class Box: Sendable { let snapshots = Mutex<[Snapshot]>([]) }
    private let box = Box()
    let library: PhotoLibrary

    init(_ album: Album, _ options: GridOptions = GridOptions()) throws {
        library = PhotoLibrary(try album.folder)
        library.start(options: options) { [box] snapshot in
            box.snapshots.withLock { $0.append(snapshot) }
        }
    }

    var history: [Snapshot] { box.snapshots.withLock { $0 } }
    var photos: [Photo] { history.last?.sections.flatMap(\.photos) ?? [] }

    func expect(_ captions: [String], sourceLocation: SourceLocation = #_sourceLocation) async {
        await eventually {
            history.last?.progress == .finished && photos.map(\.caption) == captions
        }
        #expect(photos.map(\.caption) == captions, sourceLocation: sourceLocation)
    }
}

/// A photo that is on no disk.
func photo(_ path: String, size: Int = 1, taken: String? = nil, camera: String? = nil) -> Photo {
    Photo(
        FileEntry(
            path: BytePath("/p/" + path), stamp: FileStamp(size: size, modified: 0, changed: 0)),
        metadata: PhotoMetadata(
            taken: taken.flatMap { WallTime(exif: $0 + " 12:00:00") }, camera: camera))
}
