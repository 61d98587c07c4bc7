import CGLib
import FoundationEssentials
import Glibc
import PhotoMedia
import Platform

/// A hidden file in which a new one is made. It gets its name only once it is whole, and never that
/// of another file. Unless it has, it goes with this object.
final class Draft {
    private static let prefix: String = ".rowan-part-"

    let path: BytePath
    private let work: Work

    init(in folder: BytePath, for work: Work) {
        path = folder.appending(Self.prefix + UUID().uuidString)
        self.work = work
        work.note?.write(draft: path)
    }

    deinit { _ = path.withCString(unlink) }

    static func isDraft(_ path: BytePath) -> Bool { path.name.starts(with: prefix.utf8) }

    /// Copies a file with its times, and reads the copy back from the disk to compare the two.
    func copy(_ source: BytePath) throws {
        let context: String = tr("“%s” was not copied", source.displayName)
        let files: [OpaquePointer] = [source, path].map {
            $0.withCString { g_file_new_for_path($0) }
        }
        let copying = Copying(work: work)
        defer { for file in files { g_object_unref(gpointer(file)) } }
        do {
            try withGError {
                g_file_copy(
                    files[0], files[1], G_FILE_COPY_ALL_METADATA, copying.cancellable,
                    Copying.progress,
                    Unmanaged.passUnretained(copying).toOpaque(), $0)
            }
        } catch {
            try work.cancellation.check()
            throw FileFailure(error.replacingContext(with: context))
        }
        withExtendedLifetime(copying) {}
        guard path.flushToDisk() else { throw FileFailure(errno: errno, context: context) }
        guard try FileContent.areEqual(source, path, work) else {
            throw FileFailure(
                description: tr(
                    "“%s” was not copied: the copy differs from it.", source.displayName))
        }
    }

    func write(_ bytes: [UInt8], for target: BytePath) throws(FileFailure) {
        let context: String = tr("Can’t write “%s”", target.description)
        do {
            try withGError { error in
                bytes.withUnsafeBytes {
                    g_file_set_contents_full(
                        path.cString, $0.bindMemory(to: CChar.self).baseAddress, $0.count,
                        G_FILE_SET_CONTENTS_NONE, 0o666, error)
                }
            }
        } catch {
            throw FileFailure(error.replacingContext(with: context))
        }
        guard path.flushToDisk() else { throw FileFailure(errno: errno, context: context) }
    }

    func publish(as target: BytePath) throws(FileFailure) {
        guard path.rename(toNew: target) else {
            throw FileFailure(errno: errno, context: tr("Can’t write “%s”", target.displayName))
        }
    }
}

/// Lets a copy that GIO makes show its progress, and be cancelled.
private final class Copying {
    static let progress: GFileProgressCallback = { _, _, data in
        guard
            let copying: Copying = data.map({
                Unmanaged<Copying>.fromOpaque($0).takeUnretainedValue()
            })
        else { return }
        if (try? copying.work.pause()) == nil { g_cancellable_cancel(copying.cancellable) }
    }

    let cancellable: UnsafeMutablePointer<GCancellable> = g_cancellable_new()
    private let work: Work

    init(work: Work) { self.work = work }

    deinit { g_object_unref(cancellable) }
}
