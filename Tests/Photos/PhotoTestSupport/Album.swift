import CGdkPixbuf
import Foundation
import Platform
import Synchronization
import TestSupport
import Testing

@testable import PhotoCore

let red: UInt32 = 0xFF0000
let green: UInt32 = 0x00FF00
let blue: UInt32 = 0x0000FF
let white: UInt32 = 0xFFFFFF

/// A scratch folder of pictures, with caches of its own.
final class Album: Sendable {
    let scratch: ScratchFolder
    let root: BytePath
    let caches: PhotoCaches

    init(cache: String = "cache") throws {
        scratch = try ScratchFolder()
        root = BytePath(scratch["pictures"])
        caches = PhotoCaches(folder: scratch[cache])
        mkdir(scratch["pictures"], 0o700)
    }

    var folder: PhotoFolder { get throws { try PhotoFolder(root, caches: caches) } }
    var maker: ThumbnailMaker { ThumbnailMaker(cache: caches.thumbnails, side: 160) }

    subscript(name: String) -> String { scratch["pictures/" + name] }

    @discardableResult
    func add(_ name: String, _ bytes: [UInt8] = plain(red), modified: Int? = nil) -> BytePath {
        add(bytes: Array(name.utf8), bytes, modified: modified)
    }

    /// Writes in place, as a camera import or an editor may.
    func add(bytes name: [UInt8], _ bytes: [UInt8], modified: Int? = nil) -> BytePath {
        let path = root.appending(name)
        _ = path.parent.withCString { g_mkdir_with_parents($0, 0o700) }
        let descriptor = path.withCString { open($0, O_WRONLY | O_CREAT | O_TRUNC, 0o600) }
        #expect(write(descriptor, bytes, bytes.count) == bytes.count)
        if let modified {
            futimens(descriptor, Array(repeating: timespec(tv_sec: modified, tv_nsec: 0), count: 2))
        }
        close(descriptor)
        return path
    }

    func names() throws -> [String] {
        try folder.files().map { String(fileName: $0.path.relative(to: root)!) }.sorted()
    }

    /// The thumbnail as a tile gets it: from the cache if that is good, else decoded.
    func tile(_ path: BytePath) -> Thumbnail {
        maker.quick(path).flatMap { $0.isFinal ? $0 : nil } ?? maker.sharp(path)
    }
}

/// A library and the last snapshot that it gave.
final class Browser: Sendable {
    private final class Box: Sendable { let snapshots = Mutex<[Snapshot]>([]) }
    private let box = Box()
    let library: PhotoLibrary

    init(_ album: Album, _ arrangement: Arrangement = Arrangement()) throws {
        library = PhotoLibrary(try album.folder, arrangement: arrangement) { [box] snapshot in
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

@discardableResult
func eventually(isolation: isolated (any Actor)? = #isolation, _ condition: () -> Bool) async
    -> Bool
{
    let end = ContinuousClock.now + .seconds(20)
    while !condition(), .now < end { try? await Task.sleep(for: .milliseconds(5)) }
    return condition()
}

/// A picture of four coloured quarters: top left, top right, bottom left, bottom right.
func quarters(_ colours: [UInt32], _ width: Int = 300, _ height: Int = 200) -> Pixbuf {
    let (w, h) = (Int32(width), Int32(height))
    let picture = Pixbuf(taking: gdk_pixbuf_new(GDK_COLORSPACE_RGB, 0, 8, w, h))!
    for (index, colour) in colours.enumerated() {
        let (x, y) = (Int32(index % 2) * w / 2, Int32(index / 2) * h / 2)
        let part = Pixbuf(taking: gdk_pixbuf_new_subpixbuf(picture.pointer, x, y, w / 2, h / 2))!
        gdk_pixbuf_fill(part.pointer, colour << 8 | 255)
    }
    return picture
}

func plain(_ colour: UInt32, _ width: Int = 300, _ height: Int = 200, as type: String = "jpeg")
    -> [UInt8]
{
    quarters([colour, colour, colour, colour], width, height).encoded(as: type, options: [:])!
}

func fixture(_ name: String) -> BytePath {
    BytePath(Checkout.root + "/Tests/Photos/PhotoCoreTests/Fixtures/" + name)
}

func bigEndian(_ value: Int, _ size: Int) -> [UInt8] {
    (0..<size).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
}

/// An EXIF block with an orientation, a date, a camera and perhaps a thumbnail.
func exifBlock(orientation: Int = 1, taken: String = "2020:02:03 04:05:06", thumbnail: [UInt8] = [])
    -> [UInt8]
{
    func directory(_ entries: [[Int]], next: Int = 0) -> [UInt8] {
        bigEndian(entries.count, 2) + entries.flatMap { zip($0, [2, 2, 4, 4]).flatMap(bigEndian) }
            + bigEndian(next, 4)
    }
    let parts: [[UInt8]] = [
        Array("MM\0*\0\0\0\u{8}".utf8),
        directory(
            [[0x110, 2, 8, 88], [0x112, 3, 1, orientation << 16], [0x8769, 4, 1, 50]],
            next: thumbnail.isEmpty ? 0 : 96),
        directory([[0x9003, 2, 20, 68]]), Array("\(taken)\0Pinhole\0".utf8),
        directory([[0x201, 4, 1, 126], [0x202, 4, 1, thumbnail.count]]), thumbnail,
    ]
    return parts.flatMap { $0 }
}

extension [UInt8] {
    /// This JPEG with an EXIF block.
    func with(_ exif: [UInt8]) -> [UInt8] {
        let parts: [[UInt8]] = [
            [0xFF, 0xD8, 0xFF, 0xE1], bigEndian(exif.count + 8, 2), [UInt8]("Exif\0\0".utf8), exif,
        ]
        return parts.flatMap { $0 } + dropFirst(2)
    }
}

extension Bitmap {
    /// The colour in each quarter, with every channel rounded to off or on.
    var quarters: [UInt32] {
        [(1, 1), (7, 1), (1, 7), (7, 7)].map { x, y in
            (pixel(x: size.width * x / 8, y: size.height * y / 8) >> 7 & 0x010101) * 255
        }
    }
}

extension Thumbnail {
    var colour: UInt32? { bitmap?.quarters[3] }
}

/// A photo that is on no disk.
func photo(_ path: String, size: Int = 1, taken: String? = nil, camera: String? = nil) -> Photo {
    Photo(
        FileEntry(
            path: BytePath("/p/" + path), stamp: FileStamp(size: size, modified: 0, changed: 0)),
        metadata: PhotoMetadata(
            taken: taken.flatMap { WallTime(exif: $0 + " 12:00:00") }, camera: camera))
}
