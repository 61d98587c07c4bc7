import Dispatch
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
        try folder.files().map { String(fileName: $0.relative(to: root)!) }.sorted()
    }
}

/// A library and all that it has reported.
final class Browser: Sendable {
    private final class Box: Sendable { let events = Mutex<[PhotoLibrary.Event]>([]) }
    private let box = Box()
    let library: PhotoLibrary

    init(_ caches: PhotoCaches) {
        library = PhotoLibrary(caches: caches) { [box] event in
            box.events.withLock { $0.append(event) }
        }
    }

    convenience init(_ album: Album, _ options: GridOptions = GridOptions()) {
        self.init(album.caches)
        library.show(PhotoQuery(folders: [album.root], options: options))
    }

    var events: [PhotoLibrary.Event] { box.events.withLock { $0 } }
    var history: [Snapshot] {
        events.compactMap { if case .snapshot(let it) = $0 { it } else { nil } }
    }
    var outline: Outline? {
        events.compactMap { if case .outline(let it) = $0 { it } else { nil } }.last
    }
    var tiles: [Tile] { history.last?.sections.flatMap(\.tiles) ?? [] }

    /// The details of the last snapshot's tiles.
    var photos: [Photo] {
        let found = Mutex<[Photo]>([])
        let done = DispatchSemaphore(value: 0)
        library.details(of: tiles.map(\.id)) { photos in
            found.withLock { $0 = photos }
            done.signal()
        }
        done.wait()
        return found.withLock { $0 }
    }

    /// Whether the last snapshot is finished, and up to date with the details.
    var isSettled: Bool { history.last?.progress == .finished && photos.map(\.tile) == tiles }

    func expect(_ captions: [String], sourceLocation: SourceLocation = #_sourceLocation) async {
        let came = await eventually { isSettled && photos.map(\.caption) == captions && isSettled }
        #expect(came, "\(photos.map(\.caption))", sourceLocation: sourceLocation)
    }
}

private let lastID = Atomic(0)

/// A photo that is on no disk.
func photo(_ path: String, size: Int = 1, taken: String? = nil, camera: String? = nil) -> Photo {
    let time = taken.flatMap { WallTime(exif: $0 + " 12:00:00") }
    var metadata = PhotoMetadata(taken: time, camera: camera)
    metadata.date = time.map { PhotoDate(value: $0.digits, isUTC: false, source: .exif) }
    return Photo(
        id: lastID.add(1, ordering: .relaxed).newValue, version: 0, path: BytePath("/p/" + path),
        stamp: FileStamp(size: size, modified: 0, changed: 0), metadata: metadata, isAway: false)
}
