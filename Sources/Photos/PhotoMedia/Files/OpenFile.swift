import Glibc
import Platform

/// A file open for reading at any offset. It is not mapped, since a file that another program
/// cuts short would then kill this one.
final class OpenFile {
    let path: BytePath
    /// The file's stamp when it was opened.
    let stamp: FileStamp
    private let descriptor: Int32

    init(_ path: BytePath) throws(PictureProblem) {
        let descriptor: Int32 = path.withCString { open($0, O_RDONLY | O_CLOEXEC | O_NONBLOCK) }
        guard descriptor >= 0 else { throw .unreadable(systemErrorText()) }
        var status: stat = stat()
        guard fstat(descriptor, &status) == 0, status.isRegular else {
            close(descriptor)
            throw .notAPicture
        }
        self.path = path
        self.descriptor = descriptor
        stamp = FileStamp(status)
    }

    deinit { close(descriptor) }

    var isUnchanged: Bool { path.status().map(FileStamp.init) == stamp }

    /// Up to `count` bytes; fewer at the end of the file.
    func read(at offset: Int, count: Int) -> [UInt8] {
        let wanted: Int = min(count, stamp.size - offset)
        guard offset >= 0, wanted > 0 else { return [] }
        return [UInt8](unsafeUninitializedCapacity: wanted) { buffer, filled in
            filled = max(0, pread(descriptor, buffer.baseAddress, wanted, offset))
        }
    }
}
