import FoundationEssentials
import Glibc
import PhotoMedia
import Platform

/// A file that says how far some work is, and goes when that ends. So one that is left over tells
/// the next window of work that was killed. It only informs: no picture depends on it.
final class WorkNote {
    private struct Content: Codable {
        let title: String
        var done: Int = 0
        var total: Int = 0
        /// The URI of a copy that is not whole yet.
        var draft: String?
    }

    private let path: BytePath
    private let descriptor: Int32
    private var content: Content

    /// Nil if it can't be written.
    init?(_ title: String, in folder: String) {
        try? Folders.create(folder)
        path = BytePath(folder).appending(UUID().uuidString)
        descriptor = path.withCString { open($0, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600) }
        content = Content(title: title)
        guard descriptor >= 0 else { return nil }
        flock(descriptor, LOCK_EX)
    }

    deinit {
        guard descriptor >= 0 else { return }
        _ = path.withCString(unlink)
        close(descriptor)
    }

    func write(done: Int, of total: Int) {
        (content.done, content.total) = (done, total)
        write(draft: nil)
    }

    func write(draft: BytePath?) {
        content.draft = draft?.uri
        let bytes = [UInt8]((try? JSONEncoder().encode(content)) ?? Data())
        if pwrite(descriptor, bytes, bytes.count, 0) == bytes.count {
            ftruncate(descriptor, bytes.count)
        }
    }

    /// Removes the notes whose program has ended, with their half-made copies. Gives a sentence for each.
    static func takeLeftovers(in folder: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).compactMap { name in
            let path: String = folder + "/" + name
            let descriptor: Int32 = open(path, O_RDONLY | O_CLOEXEC)
            guard descriptor >= 0 else { return nil }
            defer { close(descriptor) }
            guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else { return nil }
            defer { unlink(path) }
            guard let data: Data = FileManager.default.contents(atPath: path),
                let left: Content = try? JSONDecoder().decode(Content.self, from: data)
            else { return nil }
            if let draft: BytePath = left.draft.flatMap(BytePath.init(uri:)), Draft.isDraft(draft) {
                _ = draft.withCString(unlink)
            }
            return tr(
                "%s was cut off, with %'d of %'d pictures done. The others are as they were.",
                left.title, left.done, left.total)
        }
    }
}
