import PhotoMedia
import Platform

/// Which names a scan lists, and which it enters.
enum PictureNames {
    /// Where drives and archives keep bins, snapshots and previews, which would show as doubles.
    /// Those whose names begin with a dot are hidden anyway.
    private static let systemFolders: Set<[UInt8]> = Set(
        [
            "#recycle", "#snapshot", "@eadir", "@sharesnap",  // Synology
            "@recycle", "@recently-snapshot", "@__thumb",  // QNAP
            "$recycle.bin", "recycler", "system volume information",  // Windows
            "~snapshot",  // NetApp
            "trashbox",  // Buffalo
            "__macosx", "network trash folder",  // Apple
        ].map { (name: String) in Array(name.utf8) })
    private static let dot: UInt8 = UInt8(ascii: ".")

    /// Nil for a file that a scan doesn't list.
    static func kind(of name: ArraySlice<UInt8>) -> MediaKind? {
        name.first == dot ? nil : PictureFormat(name: name)?.kind
    }

    /// RAW files and videos count too.
    static func isPicture(_ name: ArraySlice<UInt8>) -> Bool { kind(of: name) != nil }

    static func isSidecar(_ name: ArraySlice<UInt8>) -> Bool {
        name.first != dot && Sidecars.Kind(name: name) != nil
    }

    static func isSkippedFolder(_ name: some Collection<UInt8>) -> Bool {
        name.first == dot || systemFolders.contains(name.map(\.asciiLowercased))
    }

    /// Whether a scan of `root` lists `file`. Neither path has a link in it.
    static func scan(of root: BytePath, isDeep: Bool, lists file: BytePath) -> Bool {
        guard let inner: ArraySlice<UInt8> = file.parent.relative(to: root), isPicture(file.name)
        else { return false }
        return isDeep
            ? !inner.split(separator: UInt8(ascii: "/")).contains(where: isSkippedFolder)
            : inner.isEmpty
    }
}
