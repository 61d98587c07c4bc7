import Glibc
import Platform

/// A file or a pipe that is read in stages.
final class InputFile {
    /// What has been read so far.
    var bytes: [UInt8] = []
    private let descriptor: Int32
    private let statedSize: Int
    private let cancellation: Cancellation
    private var hasEnded: Bool = false

    init(_ path: BytePath, cancellation: Cancellation) throws {
        self.cancellation = cancellation
        descriptor = open(path.cString, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw Self.failure }
        var status = stat()
        statedSize = fstat(descriptor, &status) == 0 ? status.st_size : 0
    }

    deinit { close(descriptor) }

    /// For a pipe, as far as is known.
    var size: Int { max(statedSize, bytes.count) }

    /// Reads until there are at least `count` bytes, or to the end.
    func read(upTo count: Int) throws {
        bytes.reserveCapacity(min(count, statedSize))
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        while bytes.count < count && !hasEnded {
            try cancellation.check()
            let length: Int = Glibc.read(descriptor, &chunk, chunk.count)
            if length < 0 && errno != EINTR { throw Self.failure }
            hasEnded = length == 0
            bytes += chunk.prefix(max(length, 0))
        }
    }

    private static var failure: SystemError {
        SystemError(errno: errno, context: tr("Can’t read the file"))
    }
}
