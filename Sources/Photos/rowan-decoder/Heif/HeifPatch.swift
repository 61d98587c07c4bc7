import PhotoMedia

/// Bytes that libheif is given in place of a file's own. Nothing else in the file moves.
struct HeifPatch {
    let offset: Int
    let bytes: [UInt8]

    /// Drops the `tmap` items, with which iOS 18 describes a picture's HDR form, and all references
    /// to them. Debian 12's libheif refuses a file that has one.
    static func droppingToneMaps(from file: OpenFile) -> [HeifPatch] {
        let boxes = HeifBoxes(file)
        guard let items: Box = boxes.box("iinf") else { return [] }
        let version: [UInt8] = Array(items.bytes.prefix(4))
        let countSize: Int = version.first == 0 ? 2 : 4
        let entries: [[UInt8]] = items.children(after: 4 + countSize).map(\.bytes)
        let maps = Set(entries.compactMap(toneMapID))
        guard !maps.isEmpty else { return [] }
        let kept: [[UInt8]] = entries.filter { toneMapID(in: $0) == nil }
        let list: [UInt8] =
            version + [UInt8](number: kept.count, size: countSize)
            + kept.flatMap { box("infe", $0) }
        let references: HeifPatch? = boxes.box("iref").flatMap {
            HeifPatch(replacing: $0, with: content(of: $0, without: maps))
        }
        return [HeifPatch(replacing: items, with: list), references].compactMap { $0 }
    }

    private static func toneMapID(in entry: [UInt8]) -> Int? {
        let idSize: Int = entry.first == 2 ? 2 : 4
        return entry.has("tmap", at: 6 + idSize) ? entry.number(at: 4, size: idSize) : nil
    }

    /// Each reference is an item, a count, and the items that it refers to.
    private static func content(of references: Box, without dropped: Set<Int>) -> [UInt8] {
        var kept: [UInt8] = Array(references.bytes.prefix(4))
        let idSize: Int = kept.first == 0 ? 2 : 4
        for reference in references.children(after: 4) {
            let bytes: [UInt8] = reference.bytes
            let targets: [Int] = stride(from: idSize + 2, to: bytes.count, by: idSize)
                .map { bytes.number(at: $0, size: idSize) }.filter { !dropped.contains($0) }
            guard !targets.isEmpty, !dropped.contains(bytes.number(at: 0, size: idSize)) else {
                continue
            }
            kept += box(
                reference.type,
                bytes.prefix(idSize) + [UInt8](number: targets.count, size: 2)
                    + targets.flatMap { [UInt8](number: $0, size: idSize) })
        }
        return kept
    }

    private static func box(_ type: String, _ content: [UInt8]) -> [UInt8] {
        [UInt8](number: content.count + 8, size: 4) + type.utf8 + content
    }
}

extension HeifPatch {
    /// A `free` box fills the room that the shorter content leaves.
    fileprivate init?(replacing old: Box, with content: [UInt8]) {
        let shorter: [UInt8] = Self.box(old.type, content)
        let spare: Int = old.content.upperBound - old.start - shorter.count - 8
        guard (0...PictureHeader.partSizeLimit).contains(spare) else { return nil }
        self.init(
            offset: old.start, bytes: shorter + Self.box("free", Array(repeating: 0, count: spare)))
    }
}
