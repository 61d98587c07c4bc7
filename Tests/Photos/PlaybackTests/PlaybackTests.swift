import Foundation
import PhotoMedia
import PhotoTestSupport
import Platform
import TestSupport
import Testing

@testable import PhotoCore

/// A `Playback` with the real player, and all that it has said.
@MainActor
final class Screening {
    let playback = Playback(preferences: PhotoPreferences(Settings(path: nil)))
    var colours: [UInt32] = []
    var problems: [String] = []
    var endings = 0

    init(_ album: Album, _ name: String) throws {
        playback.box = PixelSize(square: 160)
        playback.changeHandler = { [unowned self] in
            if let colour = playback.frame?.quarters[0], colour != colours.last {
                colours.append(colour)
            }
        }
        playback.problemHandler = { [unowned self] message, _ in problems.append(message) }
        playback.endHandler = { [unowned self] in endings += 1 }
        let photos = try PhotoFolder(album.root, caches: PhotoCaches(folder: album.cacheFolder))
            .photos()
        let photo = try #require(photos.first { $0.path.displayName == name })
        playback.show(photo, loaded: try LoadedPicture(photo.path, fitting: playback.box))
    }
}

/// Runs `body` with a variable that the player inherits.
@MainActor
func with(_ variable: String, _ value: String, _ body: () async throws -> Void) async rethrows {
    let before = getenv(variable).map { String(cString: $0) }
    defer { _ = before.map { setenv(variable, $0, 1) } ?? unsetenv(variable) }
    setenv(variable, value, 1)
    try await body()
}

@MainActor @Suite(.serialized)
struct PlaybackTests {
    @Test(arguments: ["a.mp4", "a.mkv", "a.webm", "a.avi"])
    func aVideoPlaysToItsEndAndThenFromItsStart(name: String) async throws {
        let album = try Album()
        try album.addVideo(name, colours: ["red", "lime", "blue"], seconds: 0.5)
        let show = try Screening(album, name)
        #expect(await eventually { show.endings == 1 })
        #expect(show.colours == [red, green, blue] && show.problems == [])
        #expect(!show.playback.isPlaying && show.playback.position == show.playback.duration)
        #expect(show.playback.frame?.size == PixelSize(160, 120))
        show.playback.toggle()
        #expect(await eventually { show.endings == 2 })
        #expect(show.colours == [red, green, blue, red, green, blue])
    }

    @Test func pausedItStaysAndShowsWhereverItIsMovedTo() async throws {
        let album = try Album()
        try album.addVideo("a.mp4", colours: ["red", "lime", "blue"], seconds: 10)
        let show = try Screening(album, "a.mp4")
        #expect(await eventually { show.playback.position > 0.2 })
        show.playback.toggle()
        for (seconds, colour) in [(25.0, blue), (15, green), (-4, red), (99, blue)] {
            // As from a slider that is dragged.
            for step in [3.0, 28, seconds] { show.playback.seek(to: step) }
            #expect(await eventually { show.colours.last == colour })
            try await Task.sleep(for: .milliseconds(200))
            #expect(
                abs(show.playback.position - min(max(seconds, 0), 30)) < 0.2
                    && show.colours.last == colour)
        }
        show.playback.seek(to: 12)
        show.playback.toggle()
        #expect(await eventually { show.playback.position > 12.2 && show.colours.last == green })
    }

    @Test func aRenamedVideoStaysWhereItWas() async throws {
        let album = try Album()
        try album.addVideo("a.mp4", colours: ["red", "lime"], seconds: 10)
        let show = try Screening(album, "a.mp4")
        show.playback.toggle()
        show.playback.seek(to: 15)
        #expect(await eventually { show.colours.last == green })
        rename(album["a.mp4"], album["b.mp4"])
        let renamed = try PhotoFolder(album.root, caches: PhotoCaches(folder: album.cacheFolder))
            .photos()[0]
        show.playback.show(renamed, loaded: nil)
        #expect(show.playback.subject == .video(album.path("b.mp4"), duration: 20))
        #expect(!show.playback.isPlaying && show.playback.frame?.quarters[0] == green)
    }

    @Test func itsFramesStandUprightAndFollowTheView() async throws {
        let album = try Album()
        _ = try album.turn(album.addVideo("a.mp4", seconds: 20), degrees: 270, as: "b.mp4")
        let show = try Screening(album, "b.mp4")
        #expect(await eventually { show.playback.frame?.size == PixelSize(120, 160) })
        #expect(show.playback.frame?.quarters == [blue, red, white, green])
        show.playback.box = PixelSize(square: 1000)
        #expect(await eventually { show.playback.frame?.size == PixelSize(240, 320) })
    }

    @Test func aLivePhotosClipPlaysOnceWhenAsked() async throws {
        let album = try Album()
        album.add("a.jpg")
        try album.addVideo("a.mov", colours: ["lime", "blue"], seconds: 0.5)
        let show = try Screening(album, "a.jpg")
        #expect(show.playback.subject == .clip(album.path("a.mov")) && !show.playback.isPlaying)
        show.playback.toggle()
        #expect(await eventually { !show.playback.isPlaying })
        #expect(show.colours == [green, blue] && show.playback.frame == nil && show.endings == 0)
    }

    @Test func aCodecThatIsMissingIsNamed() async throws {
        let album = try Album()
        try album.addVideo("a.mp4", colours: ["red"], seconds: 1)
        try await with("GST_PLUGIN_FEATURE_RANK", "avdec_h264:0,openh264dec:0") {
            let show = try Screening(album, "a.mp4")
            #expect(await eventually { show.problems.count == 1 })
            #expect(
                show.problems.joined().hasSuffix("install gstreamer1.0-libav") && show.endings == 0)
            #expect(
                show.problems.joined().contains("H.264")
                    && !show.playback.isPlaying)
        }
        try await with(
            "GST_PLUGIN_FEATURE_RANK",
            "avdec_aac:0,avdec_aac_fixed:0,avdec_aac_latm:0,faad:0,fdkaacdec:0"
        ) {
            let show = try Screening(album, "a.mp4")
            #expect(await eventually { show.endings == 1 })
            #expect(
                show.colours == [red] && show.problems.count == 1
                    && show.problems[0].hasPrefix("No sound"))
        }
    }

    /// A real sound server, whose one output is a pipe.
    @Test func itsSoundReachesTheServerUnlessItIsMuted() async throws {
        let (album, home) = (try Album(), try ScratchHome())
        try album.addVideo("a.mp4", colours: ["red"], seconds: 60)
        let modules = [
            "module-native-protocol-unix auth-anonymous=1 socket=\(home["socket"])",
            "module-pipe-sink use_system_clock_for_timing=1 file=\(home["out"])",
        ]
        let server = try home.start(
            "/usr/bin/pulseaudio",
            ["-n", "--exit-idle-time=-1", "--use-pid-file=no"] + modules.flatMap { ["-L", $0] })
        defer {
            server.signal(SIGTERM)
            _ = server.finish()
        }
        try #require(
            await eventually { ["socket", "out"].allSatisfy { access(home[$0], F_OK) == 0 } })
        let pipe = open(home["out"], O_RDONLY | O_NONBLOCK)
        defer { close(pipe) }
        var (loud, quiet) = (0, 0)
        func listen() {
            var samples = [Int16](repeating: 0, count: 1 << 15)
            guard read(pipe, &samples, 1 << 16) > 0 else { return }
            (loud, quiet) = samples.contains { $0 > 1000 } ? (loud + 1, 0) : (0, quiet + 1)
        }
        try await with("PULSE_SERVER", "unix:" + home["socket"]) {
            let show = try Screening(album, "a.mp4")
            #expect(
                await eventually {
                    listen()
                    return loud > 5
                })
            show.playback.isMuted = true
            #expect(
                await eventually {
                    listen()
                    return quiet > 20
                })
            #expect(show.playback.isPlaying)
        }
    }
}
