import Dispatch
import Glibc
import PhotoMedia
import Platform
import Synchronization

/// Thirty-two landscapes that Rowan draws itself, for a first look and for the demo.
package enum SamplePictures {
    private static let all: [(caption: String, landscape: Landscape, light: Light)] = [
        ("Evening sail", .sails, .sunset), ("Misty pines", .forest, .mist),
        ("Up and away", .balloons, .noon), ("Golden ridge", .peaks, .gold),
        ("Moonlit lake", .lake, .night), ("Spring pasture", .hills, .spring),
        ("First light", .lighthouse, .dawn), ("Autumn orchard", .hills, .autumn),
        ("City lights", .city, .night), ("Rose peaks", .peaks, .dawn),
        ("Fair wind", .sails, .noon), ("Amber woods", .forest, .gold),
        ("Still water", .lake, .mist), ("Dusk flight", .balloons, .sunset),
        ("Blue range", .peaks, .noon), ("Harvest hills", .hills, .gold),
        ("Night watch", .lighthouse, .night), ("Green valley", .forest, .spring),
        ("Harbour at dusk", .city, .sunset), ("Morning ascent", .balloons, .dawn),
        ("Larch country", .forest, .autumn), ("Summer point", .lighthouse, .noon),
        ("Afterglow", .lake, .sunset), ("Jade mountains", .peaks, .mist),
        ("Homeward", .sails, .gold), ("Starry forest", .forest, .night),
        ("Over the meadows", .balloons, .spring), ("Waking city", .city, .dawn),
        ("Mountain lake", .lake, .noon), ("Last light", .peaks, .sunset),
        ("Quiet crossing", .sails, .mist), ("Lavender morning", .hills, .dawn),
    ]

    /// Writes the samples away from the main thread. They go among the things that can be made
    /// again, so that the user's own folders stay as they are.
    package static func draw(
        in folders: Folders, done: @escaping @MainActor (Result<BytePath, SystemError>) -> Void
    ) {
        let folder: String = folders.cache + "/Sample Pictures"
        DispatchQueue.global().async {
            let result: Result<BytePath, SystemError> = Result { () throws(SystemError) in
                try write(to: folder)
                return BytePath(folder)
            }
            DispatchQueue.main.async { done(result) }
        }
    }

    /// Draws those that `folder` lacks, on every core. A file that is there is left alone.
    package static func write(to folder: String, width: Int = 1280) throws(SystemError) {
        try Folders.create(folder)
        let failure: Mutex<Int32?> = Mutex(nil)
        DispatchQueue.concurrentPerform(iterations: all.count) { index in
            let path: BytePath = BytePath(folder).appending(all[index].caption + ".jpg")
            guard path.status() == nil else { return }
            let canvas: Canvas = Canvas(width: width, seed: index + 1)
            all[index].landscape.draw(with: Scenery(canvas: canvas, light: all[index].light))
            guard let jpeg: [UInt8] = canvas.jpeg(), path.replaceContents(with: jpeg) else {
                return failure.withLock { $0 = errno }
            }
            let time: timeval = timeval(tv_sec: date(of: index), tv_usec: 0)
            _ = path.withCString { utimes($0, [time, time]) }
        }
        if let code: Int32 = failure.withLock({ $0 }) {
            throw SystemError(errno: code, context: tr("Can’t write pictures in “%s”", folder))
        }
    }

    /// Three outings in the summer of 2025, the newest first.
    private static func date(of index: Int) -> Int {
        let noonOn24August: Int = 1_756_036_800
        let outing: Int = index < 12 ? 0 : index < 24 ? 1 : 2
        return noonOn24August - (outing * 30 + index / 4) * 86400 - index % 4 * 1500
    }
}
