import CStatx
import Glibc
import PhotoMedia
import Platform

/// What a folder says of one file. It tells the file from all others without reading it.
struct DiskFile: Equatable, Sendable {
    typealias Name = [UInt8]

    let name: Name
    let size: Int
    /// The modification time and the status change time, in nanoseconds.
    let modified: Int
    let changed: Int
    let inode: Int
    /// When the inode was made, which tells it from an earlier one of that number. 0 if unknown.
    let born: Int
    let device: Int
    /// Where a link leads. The size and the two times are then those of that file.
    let target: BytePath?
    /// The names of its sidecars, and a number that changes when any of them does.
    var sidecars: [Name] = []
    var sidecarSeal: Int = 0

    var stamp: FileStamp {
        let (seconds, rest): (Int, Int) = modified.quotientAndRemainder(dividingBy: 1_000_000_000)
        return FileStamp(size: size, modified: rest < 0 ? seconds - 1 : seconds, changed: changed)
    }

    /// An even number that changes when the file, its name or a sidecar does. The device is left
    /// out, as its number may change when the machine starts.
    var seal: UInt32 {
        var sum = Checksum()
        name.withUnsafeBytes { sum.add($0) }
        target?.bytes.withUnsafeBytes { sum.add($0) }
        sum.add(size)
        sum.add(modified)
        sum.add(changed)
        sum.add(inode)
        sum.add(born)
        sum.add(sidecarSeal)
        return UInt32(truncatingIfNeeded: sum.value) & ~1
    }

    func hasSameInode(as other: DiskFile) -> Bool { inode == other.inode && born == other.born }

    /// Compares what moving a file leaves alone.
    func hasSameSizeAndAge(as other: DiskFile) -> Bool {
        size == other.size && modified == other.modified
    }
}

extension DiskFile {
    enum Finding: Equatable {
        case file(DiskFile)
        /// Nothing is there, or nothing that could be a picture.
        case none
        /// The drive didn't answer.
        case unknown
    }

    /// The errors that say that nothing can be had at a path, as against a drive's failures.
    static func isAbsence(_ code: Int32) -> Bool {
        [ENOENT, ENOTDIR, ELOOP, EACCES, EPERM, ENAMETOOLONG].contains(code)
    }

    /// `descriptor` is that of `folder`, if it is open.
    static func find(
        _ name: Name, sidecars: [Name] = [], in folder: BytePath, descriptor: Int32? = nil
    ) -> Finding {
        let finding: Finding = look(at: name, in: folder, descriptor: descriptor)
        guard !sidecars.isEmpty, case .file(var file) = finding else { return finding }
        for name in sidecars {
            switch look(at: name, in: folder, descriptor: descriptor) {
            case .file(let sidecar):
                file.sidecars.append(name)
                file.sidecarSeal = file.sidecarSeal &* 31 &+ Int(sidecar.seal)
            case .none: break
            case .unknown: return .unknown
            }
        }
        return .file(file)
    }

    private static func look(at name: Name, in folder: BytePath, descriptor: Int32?) -> Finding {
        var own = statx()
        let path: BytePath = descriptor == nil ? folder.appending(name) : BytePath(bytes: name)
        guard path.withCString({ rowan_statx(descriptor ?? AT_FDCWD, $0, &own) }) == 0 else {
            return isAbsence(errno) ? .none : .unknown
        }
        var content: statx = own
        var target: BytePath?
        if mode_t(own.stx_mode) & S_IFMT == S_IFLNK {
            target = folder.appending(name).real
            guard target?.withCString({ rowan_statx(AT_FDCWD, $0, &content) }) == 0 else {
                return .none
            }
        }
        guard mode_t(content.stx_mode) & S_IFMT == S_IFREG else { return .none }
        return .file(
            DiskFile(
                name: name, size: Int(truncatingIfNeeded: content.stx_size),
                modified: content.stx_mtime.nanoseconds, changed: content.stx_ctime.nanoseconds,
                inode: Int(truncatingIfNeeded: own.stx_ino),
                born: own.stx_mask & STATX_BTIME == 0 ? 0 : own.stx_btime.nanoseconds,
                device: Int(own.stx_dev_major) << 32 | Int(own.stx_dev_minor), target: target))
    }
}

extension statx_timestamp {
    /// A time beyond about 290 years from 1970 is brought within them.
    fileprivate var nanoseconds: Int {
        min(max(Int(tv_sec), -9_200_000_000), 9_200_000_000) * 1_000_000_000 + Int(tv_nsec)
    }
}
