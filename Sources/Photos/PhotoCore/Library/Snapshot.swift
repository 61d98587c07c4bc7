import DataSources
import Platform

/// A folder's pictures at one moment, arranged for the grid.
package struct Snapshot: Sendable {
    package enum Progress: Equatable, Sendable {
        case scanning
        case readingDates(done: Int)
        case finished
    }

    /// No section is empty.
    package var sections: [PhotoSection] = []
    package var options: GridOptions = GridOptions()
    /// The number of pictures before filtering.
    package var total: Int = 0
    package var progress: Progress = .scanning
    /// Goes up when files change or the options do, but not for the late results of a scan.
    package var revision: Int = 0

    package init() {}

    /// The number of pictures shown.
    package var count: Int { sections.reduce(0) { $0 + $1.photos.count } }

    package var first: IndexPath? { sections.isEmpty ? nil : IndexPath(item: 0, section: 0) }

    package var last: IndexPath? {
        sections.last.map { IndexPath(item: $0.photos.count - 1, section: sections.count - 1) }
    }

    package subscript(indexPath: IndexPath) -> Photo? {
        guard sections.indices.contains(indexPath.section),
            sections[indexPath.section].photos.indices.contains(indexPath.item)
        else { return nil }
        return sections[indexPath.section].photos[indexPath.item]
    }

    /// Complexity: O(n).
    package func indexPath(where isWanted: (Photo) -> Bool) -> IndexPath? {
        for (index, section) in sections.enumerated() {
            if let item: Int = section.photos.firstIndex(where: isWanted) {
                return IndexPath(item: item, section: index)
            }
        }
        return nil
    }

    /// Complexity: O(n).
    package func indexPaths(of paths: Set<BytePath>) -> [IndexPath] {
        sections.enumerated().flatMap { index, section in
            section.photos.indices.filter { paths.contains(section.photos[$0].path) }.map {
                IndexPath(item: $0, section: index)
            }
        }
    }

    /// Counts from 1, through all sections.
    package func number(of indexPath: IndexPath) -> Int {
        sections.prefix(indexPath.section).reduce(indexPath.item + 1) { $0 + $1.photos.count }
    }

    package func indexPath(after indexPath: IndexPath) -> IndexPath? {
        let next: IndexPath = IndexPath(item: indexPath.item + 1, section: indexPath.section)
        return [next, IndexPath(item: 0, section: indexPath.section + 1)].first { self[$0] != nil }
    }

    package func indexPath(before indexPath: IndexPath) -> IndexPath? {
        if indexPath.item > 0 {
            return IndexPath(item: indexPath.item - 1, section: indexPath.section)
        }
        guard sections.indices.contains(indexPath.section - 1) else { return nil }
        return IndexPath(
            item: sections[indexPath.section - 1].photos.count - 1, section: indexPath.section - 1)
    }

    /// Up to `count` pictures that follow `indexPath`, or precede it, the nearest first.
    package func photos(beyond indexPath: IndexPath, forwards: Bool, count: Int) -> [Photo] {
        sequence(first: indexPath) {
            forwards ? self.indexPath(after: $0) : self.indexPath(before: $0)
        }
        .dropFirst().prefix(count).compactMap { self[$0] }
    }

    /// Whether a grid that keeps its first visible picture still would show the pictures at
    /// `visible`, a run of tiles, just where they are now if it changed to `next`.
    package func looksTheSame(in next: Snapshot, visible: [IndexPath], columns: Int) -> Bool {
        guard let top: IndexPath = visible.first, let anchor: Photo = self[top] else { return true }
        guard
            let section: Int = next.sections.firstIndex(where: { $0.id == sections[top.section].id }
            ),
            let item: Int = next.sections[section].photos.firstIndex(where: { $0.id == anchor.id }),
            item % columns == top.item % columns, (item == 0) == (top.item == 0)
        else { return false }
        let moved: UnfoldFirstSequence<IndexPath> = sequence(
            first: IndexPath(item: item, section: section), next: next.indexPath(after:))
        let indexPaths: [IndexPath] = Array(moved.prefix(visible.count))
        return indexPaths.count == visible.count
            && zip(visible, indexPaths).allSatisfy { old, new in
                self[old]?.id == next[new]?.id
                    && sections[old.section].id == next.sections[new.section].id
            }
    }
}
