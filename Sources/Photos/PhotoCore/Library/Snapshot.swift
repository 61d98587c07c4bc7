import Platform

/// A folder's pictures at one moment, arranged for the grid.
package struct Snapshot: Sendable {
    package struct Place: Equatable, Sendable {
        package var section: Int
        package var item: Int

        package init(section: Int, item: Int) { (self.section, self.item) = (section, item) }
    }

    package enum Progress: Equatable, Sendable {
        case scanning
        case readingDates(done: Int)
        case finished
    }

    /// No section is empty.
    package var sections: [PhotoSection] = []
    package var arrangement: Arrangement = Arrangement()
    /// The number of pictures before filtering.
    package var total: Int = 0
    package var progress: Progress = .scanning
    /// Goes up when files change or the arrangement does, but not for the late results of a scan.
    package var revision: Int = 0

    package init() {}

    /// The number of pictures shown.
    package var count: Int { sections.reduce(0) { $0 + $1.photos.count } }

    package var first: Place? { sections.isEmpty ? nil : Place(section: 0, item: 0) }

    package var last: Place? {
        sections.last.map { Place(section: sections.count - 1, item: $0.photos.count - 1) }
    }

    package subscript(place: Place) -> Photo? {
        guard sections.indices.contains(place.section),
            sections[place.section].photos.indices.contains(place.item)
        else { return nil }
        return sections[place.section].photos[place.item]
    }

    /// Complexity: O(n).
    package func place(where isWanted: (Photo) -> Bool) -> Place? {
        for (index, section) in sections.enumerated() {
            if let item: Int = section.photos.firstIndex(where: isWanted) {
                return Place(section: index, item: item)
            }
        }
        return nil
    }

    /// Complexity: O(n).
    package func places(of paths: Set<BytePath>) -> [Place] {
        sections.enumerated().flatMap { index, section in
            section.photos.indices.filter { paths.contains(section.photos[$0].path) }.map {
                Place(section: index, item: $0)
            }
        }
    }

    /// Counts from 1, through all sections.
    package func number(of place: Place) -> Int {
        sections.prefix(place.section).reduce(place.item + 1) { $0 + $1.photos.count }
    }

    package func place(after place: Place) -> Place? {
        let next: Place = Place(section: place.section, item: place.item + 1)
        return [next, Place(section: place.section + 1, item: 0)].first { self[$0] != nil }
    }

    package func place(before place: Place) -> Place? {
        if place.item > 0 { return Place(section: place.section, item: place.item - 1) }
        guard sections.indices.contains(place.section - 1) else { return nil }
        return Place(section: place.section - 1, item: sections[place.section - 1].photos.count - 1)
    }

    /// Up to `count` pictures that follow `place`, or precede it, the nearest first.
    package func photos(beyond place: Place, forwards: Bool, count: Int) -> [Photo] {
        sequence(first: place) { forwards ? self.place(after: $0) : self.place(before: $0) }
            .dropFirst().prefix(count).compactMap { self[$0] }
    }

    /// Whether a grid that keeps its first visible picture in place would show the pictures at
    /// `visible`, a run of places, just where they are now if it changed to `next`.
    package func looksTheSame(in next: Snapshot, visible: [Place], columns: Int) -> Bool {
        guard let top: Place = visible.first, let anchor: Photo = self[top] else { return true }
        guard
            let section: Int = next.sections.firstIndex(where: { $0.id == sections[top.section].id }
            ),
            let item: Int = next.sections[section].photos.firstIndex(where: { $0.id == anchor.id }),
            item % columns == top.item % columns, (item == 0) == (top.item == 0)
        else { return false }
        let moved: UnfoldFirstSequence<Place> = sequence(
            first: Place(section: section, item: item), next: next.place(after:))
        let places: [Place] = Array(moved.prefix(visible.count))
        return places.count == visible.count
            && zip(visible, places).allSatisfy { old, new in
                self[old]?.id == next[new]?.id
                    && sections[old.section].id == next.sections[new.section].id
            }
    }
}
