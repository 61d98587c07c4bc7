import TaskCore

/// Merges two versions of a text by lines. Where both have changed one passage, it keeps both.
enum LineMerge {
    /// Comparing takes time with the square of the lines that differ.
    private static let mostLines: Int = 3000

    /// Nil if the texts are too long to merge.
    static func merge(_ local: String, _ remote: String, base: String) -> String? {
        let texts: [[Substring]] = [base, local, remote].map {
            $0.isEmpty
                ? [] : $0.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
        }
        guard texts.allSatisfy({ $0.count <= mostLines }) else { return nil }
        let merged: String = merge(texts[1], texts[2], base: texts[0]).joined(separator: "\n")
        return merged.utf8.count <= Limits.notesBytes ? merged : nil
    }

    private static func merge(_ local: [Substring], _ remote: [Substring], base: [Substring])
        -> [Substring]
    {
        let (inLocal, inRemote): ([Int?], [Int?]) = (
            places(of: base, in: local), places(of: base, in: remote)
        )
        var merged: [Substring] = []
        var next: (base: Int, local: Int, remote: Int) = (0, 0, 0)
        // A line that both have kept ends a passage, and so does the end of the text.
        for index in 0...base.count {
            guard let localEnd = inLocal[index], let remoteEnd = inRemote[index] else { continue }
            let old: ArraySlice<Substring> = base[next.base..<index]
            let ours: ArraySlice<Substring> = local[next.local..<localEnd]
            let theirs: ArraySlice<Substring> = remote[next.remote..<remoteEnd]
            // An old line stays only if both have kept it, as when one has only moved it.
            let (oldLines, ourLines): (Set<Substring>, Set<Substring>) = (Set(old), Set(ours))
            if ours == old {
                merged += theirs
            } else if theirs == old {
                merged += ours
            } else {
                let dropped: Set<Substring> = oldLines.subtracting(theirs)
                merged += ours.filter { !dropped.contains($0) || $0.isEmpty }
                merged += theirs.filter { !oldLines.contains($0) && !ourLines.contains($0) }
            }
            if index < base.count { merged.append(base[index]) }
            next = (index + 1, localEnd + 1, remoteEnd + 1)
        }
        return merged
    }

    /// Where each line of `base` stands in `changed`, and last where that ends.
    private static func places(of base: [Substring], in changed: [Substring]) -> [Int?] {
        var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
        for change in changed.difference(from: base) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): inserted.insert(offset)
            }
        }
        var kept: ArraySlice<Int> = changed.indices.filter { !inserted.contains($0) }[...]
        return base.indices.map { removed.contains($0) ? nil : kept.popFirst() } + [changed.count]
    }
}
