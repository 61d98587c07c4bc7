import Platform

extension Snapshot {
    /// This snapshot with the files that came, changed or went between two later ones, and none of
    /// the scan's late results. `root` is the folder being browsed.
    ///
    /// Complexity: O(n), as the pictures are nearly in order.
    package func applyingFileChanges(from old: Snapshot, to new: Snapshot, root: BytePath)
        -> Snapshot
    {
        let before: [Photo.ID: Photo] = Dictionary(
            uniqueKeysWithValues: old.sections.lazy.flatMap(\.photos).map { ($0.id, $0) })
        var changed: [Photo] = []
        var unchanged: Set<Photo.ID> = []
        for photo in new.sections.lazy.flatMap(\.photos) {
            if before[photo.id]?.isSameVersion(as: photo) == true {
                unchanged.insert(photo.id)
            } else {
                changed.append(photo)
            }
        }
        // The unchanged keep the dates that they are shown by, and so stay where they are.
        var photos: [Photo] = sections.flatMap(\.photos).filter { unchanged.contains($0.id) }
        photos += changed
        options.sort(&photos)
        var result: Snapshot = self
        result.sections = options.sections(of: photos, root: root)
        result.revision = new.revision
        return result
    }
}
