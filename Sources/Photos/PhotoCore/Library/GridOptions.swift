import PhotoMedia
import Platform

/// Which pictures are shown, and in what sections and order.
package struct GridOptions: Equatable, Sendable {
    package enum Grouping: String, CaseIterable, Sendable { case month, day, folder, none }

    /// Newest first, A to Z, or largest first.
    package enum Order: String, CaseIterable, Sendable { case date, name, size }

    package var grouping: Grouping
    package var order: Order
    package var isReversed: Bool
    package var filter: String

    package init(
        grouping: Grouping = .month, order: Order = .date, isReversed: Bool = false,
        filter: String = ""
    ) {
        self.grouping = grouping
        self.order = order
        self.isReversed = isReversed
        self.filter = filter
    }

    /// Whether the two differ in their sections at most.
    package func hasSameSequence(as other: GridOptions) -> Bool {
        (order, isReversed, filter) == (other.order, other.isReversed, other.filter)
    }

    /// Complexity: O(n log n), and O(n) when `photos` are nearly in order.
    func sort(_ photos: inout [Photo]) {
        photos.sort { isReversed ? precedes($1, $0) : precedes($0, $1) }
    }

    /// Filters and groups `photos`, which are sorted.
    func sections(of photos: [Photo], root: BytePath) -> [PhotoSection] {
        var matcher: PhotoFilter = PhotoFilter(filter, root: root)
        var sections: [PhotoSection] = []
        var numbers: [PhotoSection.Key: Int] = [:]
        var current: Int = 0
        for photo in photos where matcher.matches(photo) {
            let key: PhotoSection.Key = key(of: photo)
            if sections.isEmpty || sections[current].id != key {
                current = numbers[key] ?? sections.count
                if current == sections.count {
                    numbers[key] = current
                    sections.append(PhotoSection(id: key, photos: []))
                }
            }
            sections[current].photos.append(photo)
        }
        return ordered(sections)
    }

    private func precedes(_ left: Photo, _ right: Photo) -> Bool {
        if order == .date && left.date != right.date { return left.date > right.date }
        if order == .size && left.stamp.size != right.stamp.size {
            return left.stamp.size > right.stamp.size
        }
        let byName: Int = left.nameKey.compare(right.nameKey)
        return byName != 0 ? byName < 0 : left.path < right.path
    }

    private func key(of photo: Photo) -> PhotoSection.Key {
        switch grouping {
        case .month: .month(photo.date.startOfMonth)
        case .day: .day(photo.date.startOfDay)
        case .folder: .folder(photo.path.parent)
        case .none: .all
        }
    }

    private func ordered(_ sections: [PhotoSection]) -> [PhotoSection] {
        guard grouping == .folder else {
            // Sorted by date, the sections were met in order.
            return order == .date
                ? sections : sections.sorted { $0.photos[0].date > $1.photos[0].date }
        }
        return sections.map { section -> (key: [UInt8], section: PhotoSection) in
            let folder: ArraySlice<UInt8> = section.photos[0].path.parent.bytes
            return (NaturalOrder.key(folder) + [0, 0] + folder, section)
        }.sorted { $0.key.compare($1.key) < 0 }.map(\.section)
    }
}
