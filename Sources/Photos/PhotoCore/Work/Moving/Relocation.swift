import Glibc
import PhotoMedia
import Platform

/// One file that is to be moved or copied, or has been.
struct Relocation: Sendable {
    let source: BytePath
    let target: BytePath
    let keepsOriginal: Bool
}

/// The files of one item.
extension [Relocation] {
    /// Does all of them, or none. At any moment one of the two places has the whole item, except on
    /// a drive with no hard links. No file is replaced.
    func perform(_ work: Work) throws {
        var placed: [Relocation] = []
        var renamed: [Relocation] = []
        // Within a drive the picture goes last, in one step. If the library saw it under two names,
        // it would take the new one for another picture, and the selection would lose it.
        let isInOneStep: Bool = first?.staysOnItsDrive == true
        do {
            for index in isInOneStep ? indices.reversed() : Swift.Array(indices) {
                let file: Relocation = self[index]
                if try file.place(work, mayLink: index > 0 || !isInOneStep) {
                    placed.append(file)
                } else {
                    renamed.append(file)
                }
            }
            guard let first: Relocation = placed.first(where: { !$0.keepsOriginal }) else { return }
            let isElsewhere: Bool = first.source.status()?.device != first.target.status()?.device
            if isElsewhere, !first.target.parent.flushToDisk() { throw first.failure() }
            if first.source.withCString(unlink) != 0 {
                let failure: FileFailure = first.failure()
                // A failing drive may have removed it all the same. Then the target is the only copy.
                if first.source.status(followingLinks: false) != nil { throw failure }
            }
        } catch {
            for file in placed { _ = file.target.withCString(unlink) }
            for file in renamed { _ = file.target.rename(toNew: file.source) }
            throw error
        }
        for file in placed.filter({ !$0.keepsOriginal }).dropFirst()
        where file.source.withCString(unlink) != 0 {
            work.report.failures.append(
                FileFailure(
                    errno: errno, context: tr("“%s” is now in both places", file.source.displayName)
                ))
        }
    }

    /// Moves files back. A copy is removed only while its original is there and the same.
    func undo(_ work: Work) throws {
        let present: [Relocation] =
            prefix(1) + dropFirst().filter { $0.target.status(followingLinks: false) != nil }
        let copies: [Relocation] = present.filter(\.keepsOriginal)
        for copy in copies
        where copy.source.status() == nil
            || (try? FileContent.areEqual(copy.source, copy.target, work)) != true
        {
            try work.cancellation.check()
            throw FileFailure(
                description: tr(
                    "“%s” stays, since its original has changed or is out of reach.",
                    copy.target.displayName))
        }
        let moves: [Relocation] = present.filter { !$0.keepsOriginal }
        _ = try moves.first?.source.parent.makeFolders()
        try moves.map { Relocation(source: $0.target, target: $0.source, keepsOriginal: false) }
            .perform(work)
        for copy in copies where copy.target.withCString(unlink) != 0 {
            throw FileFailure(
                errno: errno, context: tr("Can’t remove “%s”", copy.target.displayName))
        }
    }
}

extension Relocation {
    fileprivate var staysOnItsDrive: Bool {
        !keepsOriginal && source.parent.status()?.device == target.parent.status()?.device
    }

    /// Gives the file its second name, or a checked copy. False if it was renamed instead.
    fileprivate func place(_ work: Work, mayLink: Bool) throws -> Bool {
        if !keepsOriginal {
            if mayLink, link(source.cString, target.cString) == 0 { return true }
            // A drive with no letter case takes a name that differs only in that for the file's own.
            if source.rename(toNew: target) { return false }
            guard errno == EXDEV else { throw failure() }
        }
        let draft = Draft(in: target.parent, for: work)
        try draft.copy(source)
        try draft.publish(as: target)
        return true
    }

    fileprivate func failure() -> FileFailure {
        let isRename: Bool = source.parent == target.parent
        return FileFailure(
            errno: errno,
            context: isRename
                ? tr("“%s” was not renamed", source.displayName)
                : tr("“%s” was not moved", source.displayName))
    }
}
