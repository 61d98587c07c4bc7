import PhotoMedia
import Platform

/// One move of pictures to the trash, each with the files that go with it.
struct TrashMove: Sendable {
    private struct Item: Sendable {
        let picture: TrashedFile
        var attached: [TrashedFile] = []
        let sidecars: [BytePath]
    }

    private(set) var report = WorkReport()

    private var items: [Item] = []
    private var sidecars: [BytePath: TrashedFile] = [:]

    /// If the picture stays, so do its companions. Its sidecars wait for `trashSidecars`.
    mutating func trash(_ path: BytePath, with companions: [BytePath]) {
        guard let picture: TrashedFile = trash(path) else { return }
        var item = Item(
            picture: picture, sidecars: companions.filter { PictureNames.isSidecar($0.name) })
        for companion in companions where !item.sidecars.contains(companion) {
            guard let moved: TrashedFile = trashCompanion(companion) else { continue }
            item.attached.append(moved)
        }
        items.append(item)
        report.done.append(path)
    }

    /// One that a remaining picture shares, as an edited copy does its original's, stays with that.
    mutating func trashSidecars() {
        for (folder, paths) in Dictionary(grouping: Set(items.flatMap(\.sidecars)), by: \.parent) {
            guard let names = try? OpenFolder(folder, followingLink: true).names(skipping: nil)
            else {
                let text: String = tr(
                    "Sidecars stay in “%s”, which can’t be read", folder.displayName)
                report.failures.append(FileFailure(description: text))
                continue
            }
            let index = SidecarIndex(names.sidecars, pictures: names.pictures)
            let needed = Set(names.pictures.flatMap(index.sidecars))
            for path in paths where !needed.contains(Array(path.name)) {
                sidecars[path] = trashCompanion(path)
            }
        }
    }

    /// If a picture can't come back, its companions don't either: they would go with whatever has
    /// taken its name.
    func undo() -> WorkReport {
        var report = WorkReport()
        var sidecars: [BytePath: TrashedFile] = sidecars
        func restore(_ file: TrashedFile) -> Bool {
            do {
                try file.restore()
                return true
            } catch {
                report.failures.append(error)
                return false
            }
        }
        for item in items where restore(item.picture) {
            let companions: [TrashedFile] =
                item.attached + item.sidecars.compactMap { sidecars.removeValue(forKey: $0) }
            let restored: [TrashedFile] = companions.filter(restore)
            report.done.append(item.picture.path)
            report.companions += restored.map(\.path)
        }
        return report
    }

    /// One that has gone by itself is no failure.
    private mutating func trashCompanion(_ path: BytePath) -> TrashedFile? {
        guard path.status(followingLinks: false) != nil, let moved: TrashedFile = trash(path) else {
            return nil
        }
        report.companions.append(path)
        return moved
    }

    private mutating func trash(_ path: BytePath) -> TrashedFile? {
        do {
            return try TrashedFile(trashing: path)
        } catch {
            report.failures.append(error)
            return nil
        }
    }

}

extension TrashMove {
    init(_ photos: [Photo], _ work: Work) {
        work.each(photos) { photo in
            let before: (pictures: Int, companions: Int) = (
                report.done.count, report.companions.count
            )
            trash(photo.path, with: try work.folders.companions(of: photo))
            work.report.done += report.done[before.pictures...]
            work.noteChanged(
                Array(report.done[before.pictures...]) + report.companions[before.companions...])
        }
        trashSidecars()
        work.report.companions = report.companions
        work.report.failures += report.failures
    }
}
