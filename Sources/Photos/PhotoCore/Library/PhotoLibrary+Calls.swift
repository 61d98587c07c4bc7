import Platform
import Synchronization

/// Calls return at once and take effect in order. Reports and completions come on the library's
/// own queue.
extension PhotoLibrary {
    package enum Event: Sendable {
        case snapshot(Snapshot)
        case outline(Outline)
        /// It comes before the snapshots that show it.
        case moved(FolderMoves)
        case notice(Notice)
    }

    package enum Notice: Equatable, Sendable {
        /// Some folders can't be followed, and are left to `checkUnwatched`. It comes once.
        case outOfWatches
    }

    /// Replaces the query. Snapshots of an earlier one may still be on their way, and one that is
    /// replaced before its turn may get none. `path` becomes the snapshots' `start`.
    package nonisolated func show(_ query: PhotoQuery, around path: BytePath? = nil) {
        let number: Int = lastQuery.add(1, ordering: .relaxed).newValue
        later {
            $0.begin(query, number: number, around: path)
        }
    }

    /// Sets the folders that the outline is of. They are followed whatever is shown.
    package nonisolated func setFolders(_ folders: [BytePath]) {
        later { $0.model.setFolders(folders) }
    }

    /// Has the outline show a folder that is about to be made, though it has no pictures.
    nonisolated func showWhileEmpty(_ folder: BytePath) {
        later { $0.model.outline?.shownWhileEmpty.insert(folder) }
    }

    /// The details of those of `ids` that still exist, in the same order.
    package nonisolated func details(
        of ids: [Photo.ID], completion: @escaping @Sendable ([Photo]) -> Void
    ) {
        later { completion($0.model.tree.photos(of: ids)) }
    }

    /// Like `details`, but first reads what it takes to know all their companions.
    nonisolated func settledDetails(
        of ids: [Photo.ID], completion: @escaping @Sendable ([Photo]) -> Void
    ) {
        later { library in
            let photos: [Photo] = library.model.tree.photos(of: ids)
            let jobs: [DateJob] = library.model.tree.jobsToConfirmPairs(
                of: photos.filter(\.isPairInDoubt).map(\.id))
            guard !jobs.isEmpty else { return completion(photos) }
            Workers.start(.viewer) {
                let readings: [DateJob.Reading] = jobs.map { $0.read() }
                library.later {
                    $0.model.tree.store(readings)
                    completion($0.model.tree.photos(of: ids))
                }
            }
        }
    }

    /// The ids of those of `paths` that are known.
    package nonisolated func ids(
        at paths: [BytePath], completion: @escaping @Sendable ([BytePath: Photo.ID]) -> Void
    ) {
        later { library in
            var ids: [BytePath: Photo.ID] = [:]
            for path in paths { ids[path] = library.model.tree.id(at: path) }
            completion(ids)
        }
    }

    nonisolated func ids(namedFrom prefix: String) async -> IDSet {
        await withCheckedContinuation { answer in
            later { answer.resume(returning: $0.model.ids(namedFrom: prefix)) }
        }
    }

    /// Reads the dates of these pictures before others.
    package nonisolated func hurry(_ ids: [Photo.ID]) { later { $0.model.dates.hurry(ids) } }

    /// Looks at files that this program has just moved. `completion` follows the snapshot that has
    /// the changes, if there are any.
    package nonisolated func check(
        _ files: [BytePath], completion: @escaping @Sendable () -> Void = {}
    ) {
        later { $0.model.check.follow(files.map { .file($0) }, completion: completion) }
    }

    /// Checks every folder that is shown, also after `stop`.
    package nonisolated func reload(withLibrary: Bool = true) {
        later { $0.model.reload(withLibrary: withLibrary) }
    }

    /// Checks the folders that can't be followed. Call it when the user returns to the window.
    package nonisolated func checkUnwatched() { later { $0.model.checkUnwatched() } }

    /// Ends the scan and the reading of dates, keeping what has been found.
    package nonisolated func stop() {
        later {
            $0.model.stop()
            $0.publish()
        }
    }
}
