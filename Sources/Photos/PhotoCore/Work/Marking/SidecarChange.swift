import Glibc
import PhotoMedia
import Platform

/// One write of a sidecar, which can be undone to the byte.
struct SidecarChange: Sendable {
    let sidecar: BytePath
    /// Nil if it is new.
    let old: [UInt8]?
    /// Of what was written.
    private let checksum: Int

    /// `change` is given what the file holds now, which is nothing if it is new.
    init(of sidecar: BytePath, _ change: ([UInt8]) throws(FileFailure) -> [UInt8])
        throws(FileFailure)
    {
        self.sidecar = sidecar
        old = try Self.contents(of: sidecar)
        let new: [UInt8] = try change(old ?? [])
        checksum = Self.checksum(of: new)
        try Self.write(new, to: sidecar)
    }

    /// It is refused once another program has written the file.
    func undo() throws(FileFailure) {
        guard try Self.contents(of: sidecar).map(Self.checksum) == checksum else {
            throw FileFailure(
                description: tr(
                    "“%s” has been changed or moved since, so it stays as it is.",
                    sidecar.displayName))
        }
        if let old { return try Self.write(old, to: sidecar) }
        guard sidecar.withCString(unlink) == 0 else {
            throw FileFailure(errno: errno, context: tr("Can’t remove “%s”", sidecar.displayName))
        }
    }

    private static func contents(of sidecar: BytePath) throws(FileFailure) -> [UInt8]? {
        guard sidecar.status(followingLinks: false) != nil else { return nil }
        let file: OpenFile = try FileContent.open(sidecar)
        guard file.stamp.size <= Sidecars.sizeLimit else {
            throw FileFailure(
                description: tr(
                    "“%s” is over the limit of %d MB.", sidecar.displayName,
                    Sidecars.sizeLimit >> 20))
        }
        return try FileContent.read(file, at: 0, count: file.stamp.size)
    }

    private static func write(_ bytes: [UInt8], to sidecar: BytePath) throws(FileFailure) {
        let context: String = tr("Can’t store marks in “%s”", sidecar.parent.displayName)
        // Replacing a file asks only its folder's leave.
        guard sidecar.withCString({ access($0, W_OK) }) == 0 || errno == ENOENT else {
            throw FileFailure(
                errno: errno,
                context: errno == EACCES ? tr("Can’t write “%s”", sidecar.displayName) : context)
        }
        do { try WholeFile.write(bytes, to: sidecar, mode: 0o666) } catch {
            throw FileFailure(error.replacingContext(with: context))
        }
    }

    private static func checksum(of bytes: [UInt8]) -> Int {
        var sum = Checksum()
        bytes.withUnsafeBytes { sum.add($0) }
        return sum.value
    }
}
