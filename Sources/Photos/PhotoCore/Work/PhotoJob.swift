import PhotoMedia
import Platform

/// Something to do to some pictures.
package enum PhotoJob: Equatable, Sendable {
    case mark([MarkEdit], usesShortNames: Bool)
    case trash
    case rename(NamePattern)
    case move(to: BytePath)
    case copy(to: BytePath)
    /// Into dated folders, without those that are there already.
    case copyByDate(to: BytePath)
    case export(to: BytePath, ExportOptions)
    /// It takes no pictures.
    case makeFolder(BytePath)

    /// Whether it leaves its pictures alone, so that other jobs need not wait for it.
    var onlyReads: Bool {
        switch self {
        case .copy, .copyByDate, .export: true
        case .mark, .trash, .rename, .move, .makeFolder: false
        }
    }

    /// Waits for the disk. Gives what undoes it, unless nothing was changed or it is an export.
    @discardableResult
    package func run(on photos: [Photo], caches: PhotoCaches, _ work: Work) -> Reversal? {
        let mover = Mover(work)
        do throws(FileFailure) {
            switch self {
            case .mark(let edits, let usesShortNames):
                return Reversal(
                    marks: Marker(edits: edits, usesShortNames: usesShortNames, work: work).run(
                        photos))
            case .trash: return Reversal(TrashMove(photos, work))
            case .rename(let pattern):
                try RenamePlan(photos.map(\.withMetadata), pattern: pattern).run(with: mover, work)
            case .move(let folder), .copy(let folder):
                work.each(photos) {
                    try mover.carry($0.media, to: folder, keepingOriginals: onlyReads)
                }
            case .copyByDate(let folder):
                try mover.make(folder)
                do {
                    CardCopier(to: try PhotoFolder(folder, caches: caches), with: mover, work).run(
                        photos)
                } catch { throw FileFailure(error) }
            case .export(let folder, let options):
                let stills: [Photo] = photos.filter { $0.kind != .video }
                work.report.videos = photos.count - stills.count
                Exporter(to: folder, options: options, work).run(stills.map(\.path))
            case .makeFolder(let folder):
                guard folder.status() == nil else {
                    throw FileFailure(description: tr("“%s” is there already.", folder.displayName))
                }
                try mover.make(folder)
            }
        } catch {
            work.report.failures.append(error)
        }
        return Reversal(mover.journal)
    }
}
