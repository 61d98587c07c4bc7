import Glibc
import PhotoMedia
import Platform

/// Moves and copies items, and keeps what it takes to undo that.
final class Mover {
    struct Journal: Sendable {
        var items: [[Relocation]] = []
        /// The outermost first.
        var newFolders: [BytePath] = []
    }

    private(set) var journal = Journal()
    private let work: Work
    private var taken: [BytePath: TakenNames] = [:]

    init(_ work: Work) { self.work = work }

    /// An item whose name is taken gets a number. One that is moved to its own folder stays.
    func carry(_ media: [BytePath], to folder: BytePath, keepingOriginals: Bool) throws {
        let isThere: Bool =
            media[0].parent.status().map { folder.status()?.isSameFile(as: $0) == true } ?? false
        guard keepingOriginals || !isThere else {
            work.report.skipped += 1
            return
        }
        var item = try ItemFiles(media, work.folders)
        try make(folder)
        if taken[folder] == nil {
            taken[folder] = TakenNames(in: try work.folders.index(of: folder))
        }
        let wanted: [UInt8] = item.stem
        let stem: [UInt8] = taken[folder]?.take(wanted, names: item.names) ?? wanted
        try relocate(&item, to: folder, stem: stem, keepingOriginals: keepingOriginals)
        if stem != wanted { work.report.numbered += 1 }
        noteDone()
    }

    func make(_ folder: BytePath) throws(FileFailure) {
        journal.newFolders += try folder.makeFolders()
    }

    func relocate(
        _ item: inout ItemFiles, to folder: BytePath, stem: [UInt8], keepingOriginals: Bool = false
    ) throws {
        let files: [Relocation] = item.relocations(
            to: folder, stem: stem, keepingOriginals: keepingOriginals)
        try files.perform(work)
        if !keepingOriginals { item.follow(files) }
        journal.items.append(files)
        work.noteChanged(files.flatMap { [$0.source, $0.target] })
    }

    /// Reports the item that was relocated last.
    func noteDone() {
        let targets: [BytePath] = journal.items.last?.map(\.target) ?? []
        work.report.done += targets.prefix(1)
        work.report.companions += targets.dropFirst()
    }
}

extension Mover.Journal {
    var isEmpty: Bool { items.isEmpty && newFolders.isEmpty }

    /// A folder that has got other files stays. Gives what is left to undo.
    func undo(_ work: Work) -> Mover.Journal {
        let left: [[Relocation]] = work.each(items.reversed()) { files in
            try files.undo(work)
            work.noteChanged(files.flatMap { [$0.source, $0.target] })
            work.report.done.append(files[0].source)
        }
        // A picture that had to make way in a renaming was moved twice.
        work.report.done.removeAll { $0.status(followingLinks: false) == nil }
        for folder in newFolders.reversed() where folder.withCString(rmdir) != 0 && items.isEmpty {
            work.report.failures.append(
                FileFailure(errno: errno, context: tr("Can’t remove “%s”", folder.displayName)))
        }
        return Mover.Journal(items: left.reversed(), newFolders: left.isEmpty ? [] : newFolders)
    }
}
