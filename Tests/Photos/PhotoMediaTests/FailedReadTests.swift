import CHeif
import Foundation
import PhotoTestSupport
import Platform
import Testing

@testable import PhotoMedia
@testable import rowan_decoder

/// Runs `body` under a lower limit. It holds for the whole process, so give the test its own.
func limiting<Result>(_ resource: __rlimit_resource, to limit: Int, _ body: () -> Result) -> Result
{
    let name = __rlimit_resource_t(resource.rawValue)
    var old = rlimit()
    getrlimit(name, &old)
    var new = rlimit(rlim_cur: rlim_t(limit), rlim_max: old.rlim_max)
    setrlimit(name, &new)
    defer { setrlimit(name, &old) }
    return body()
}

extension Album {
    var cachedFiles: [String] {
        (FileManager.default.subpaths(atPath: cacheFolder) ?? []).filter { $0.hasSuffix(".png") }
    }
}

/// A failure that says nothing about the file is never remembered as if it did.
struct FailedReadTests {
    /// A sanitizer's own allocator does not survive a limit on memory.
    static let isSanitized = dlsym(nil, "__asan_init") != nil || dlsym(nil, "__tsan_init") != nil

    static func sample(_ name: String) throws -> [UInt8] {
        name.contains(".")
            ? try OpenFile(fixture(name)).read(at: 0, count: 99999) : plain(red, as: name)
    }

    /// Makes every later read fail, as on a drive that has gone away.
    func breakReads(of file: OpenFile) {
        let folder = open("/", O_RDONLY)
        dup2(folder, file.descriptor)
        close(folder)
    }

    @Test(arguments: ["jpeg", "png", "tiff", "bmp", "turned.webp", "upright.heic", "blinking.gif"])
    func aFailedReadIsNamedAndNothingIsCached(name: String) throws {
        let album = try Album()
        let path = album.add("a.jpg", try Self.sample(name), modified: 1000)
        let picture = try PictureFile(path)
        breakReads(of: picture.file)
        let failure = PictureProblem.unreadable("Is a directory")
        #expect(throws: failure) { try album.maker.sharp(picture, cancellation: nil) }
        #expect(throws: failure) { try PictureHeader(picture.file) }
        #expect(album.cachedFiles == [])
        #expect(album.maker.store(path) == .made)
    }

    @Test func aFailedReadInsideLibheifIsNotTakenForDamage() throws {
        let file = try OpenFile(fixture("upright.heic"))
        breakReads(of: file)
        #expect(HeifFile(file) == nil)
        #expect(throws: PictureProblem.unreadable("Is a directory")) { try file.checkReads() }
    }

    static let phonePicture = ProcessInfo.processInfo.environment["ROWAN_TEST_PHOTOS"]
        .map { BytePath($0 + "/arrow.heic") }

    /// The file's pixels lie beyond the bytes that were read to open it.
    @Test(.enabled(if: phonePicture != nil, "ROWAN_TEST_PHOTOS is not set."))
    func aLaterFailedReadInsideLibheifDoesNotEndTheProgram() throws {
        let file = try OpenFile(#require(Self.phonePicture))
        let (reader, context) = (HeifReader(file), try #require(heif_context_alloc()))
        var (handle, image): (OpaquePointer?, OpaquePointer?)
        _ = reader.read(into: context)
        try #require(heif_context_get_primary_image_handle(context, &handle).code == heif_error_Ok)
        breakReads(of: file)
        _ = heif_decode_image(handle, &image, heif_colorspace_RGB, heif_chroma_interleaved_RGB, nil)
        heif_image_release(image)
        heif_image_handle_release(handle)
        withExtendedLifetime(reader) { heif_context_free(context) }
        #expect(throws: PictureProblem.unreadable("Is a directory")) { try file.checkReads() }
    }

    @Test func aThumbnailOfRowansWithoutItsMarkIsMadeAgain() throws {
        let album = try Album()
        let path = album.add("a.jpg", modified: 1000)
        #expect(album.maker.store(path) == .made && album.maker.store(path) == .alreadyStored)
        let url = URL(fileURLWithPath: album.cacheFolder + "/" + album.cachedFiles[0])
        var bytes = try Data(contentsOf: url)
        // A PNG chunk is its length, its type, its text and a checksum.
        let key = try #require(bytes.range(of: Data("X-Rowan::Whole".utf8))).lowerBound
        bytes.removeSubrange(key - 8..<key + Int(bytes[key - 5]) + 4)
        try bytes.write(to: url)
        #expect(album.maker.store(path) == .made)
    }

    @Test func aFileThatShrinksWhileItIsReadGivesNoGreyPicture() throws {
        let album = try Album()
        let picture = try PictureFile(album.add("a.jpg", plain(red, 900, 600)))
        truncate(album["a.jpg"], picture.file.stamp.size / 2)
        #expect(throws: PictureProblem.stillBeingWritten) {
            try album.maker.sharp(picture, cancellation: nil)
        }
    }

    @Test func runningOutOfDescriptorsIsNotRemembered() async {
        await #expect(processExitsWith: .success) {
            let album = try Album()
            let path = album.add("a.jpg", modified: 1000)
            let (tile, metadata) = limiting(RLIMIT_NOFILE, to: 0) {
                (album.tile(path), PhotoMetadata(reading: path))
            }
            #expect(tile.problem == .unreadable("Too many open files") && metadata == nil)
            #expect(album.tile(path).colour == red)
        }
    }

    @Test(.disabled(if: isSanitized)) func aLackOfMemoryIsCalledThat() async {
        await #expect(processExitsWith: .success) {
            let album = try Album()
            for type in ["png", "bmp", "jpeg"] {
                let path = album.add("a.jpg", plain(red, 6000, 6000, as: type), modified: 1000)
                let pages = try String(contentsOfFile: "/proc/self/statm", encoding: .utf8)
                let used = Int(pages.split(separator: " ")[0])! * Int(getpagesize())
                let problem: PictureProblem? = limiting(RLIMIT_AS, to: used + (30 << 20)) {
                    // A JPEG's thumbnail needs little.
                    guard type == "jpeg" else { return album.tile(path).problem }
                    do throws(PictureProblem) {
                        _ = try LoadedPicture(path, fitting: PixelSize(square: 6000))
                        return nil
                    } catch {
                        return error
                    }
                }
                #expect(problem == .outOfMemory, "\(type)")
                #expect(album.tile(path).colour == red)
            }
        }
    }

    @Test func damageIsRememberedOnlyOfAFileThatIsNoLongerBeingCopied() throws {
        let album = try Album()
        var bytes = plain(red, as: "png")
        bytes[60] ^= 255
        #expect(album.tile(album.add("new.png", bytes)).problem == .damaged)
        #expect(album.cachedFiles == [])
        #expect(album.tile(album.add("old.png", bytes, modified: 1000)).problem == .damaged)
        #expect(album.cachedFiles.map { $0.contains("/fail/") } == [true])
    }

    @Test func aStoredThumbnailThatIsCutShortIsMadeAgain() throws {
        let album = try Album()
        let path = album.add("a.jpg")
        #expect(album.maker.store(path) == .made)
        let stored = album.thumbnails.location(of: path, in: "large")
        truncate("\(stored)", stored.status()!.raw.st_size - 200)
        #expect(album.maker.quick(path) == nil)
        #expect(album.maker.store(path) == .made)
    }
}
