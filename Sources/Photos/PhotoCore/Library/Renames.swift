import PhotoMedia

/// Recognises pictures that have just gone in files that have just come, so that a renamed
/// picture stays selected, and stays in the viewer.
struct Renames {
    /// What renaming leaves alone.
    private struct Mark: Hashable {
        let size: Int
        let modified: Int

        init(_ stamp: FileStamp) {
            size = stamp.size
            modified = stamp.modified
        }
    }

    private let gone: [Mark: [Photo]]
    private let come: [Mark: [FileEntry]]

    init(gone: [Photo], come: [FileEntry]) {
        self.gone = Dictionary(grouping: gone) { Mark($0.stamp) }
        self.come = Dictionary(grouping: come) { Mark($0.stamp) }
    }

    /// What `file` was. Nil if it is new, or if lookalikes leave that in doubt.
    func former(_ file: FileEntry) -> Photo? {
        let mark: Mark = Mark(file.stamp)
        return gone[mark]?.count == 1 && come[mark]?.count == 1 ? gone[mark]?.first : nil
    }
}
