/// Lets a provider tell the data sources that show it about changes.
@MainActor
public final class ChangeAnnouncer {
    /// What a provider changes.
    public struct Change: Sendable {
        private enum Kind {
            case reload
            case update(Set<Position>)
            case splice(section: Int, removed: Range<Int>, inserted: Int)
            case move(from: Position, to: Position)
            case spliceSections(removed: Range<Int>, inserted: Int)
            case moveSection(from: Int, to: Int)
            case batch([Change])
        }

        private let kind: Kind

        /// What happens, in order; nil if anything may.
        var steps: [ContentChange]? {
            switch kind {
            case .reload: return nil
            case .update(let positions): return [.updating(positions)]
            case .splice(let section, let removed, let inserted):
                return [.splice(in: section, removed: removed, inserted: inserted)]
            case .move(let from, let to): return [.move(from: from, to: to)]
            case .spliceSections(let removed, let inserted):
                return [.spliceSections(removed: removed, inserted: inserted)]
            case .moveSection(let from, let to): return [.moveSection(from: from, to: to)]
            case .batch(let changes):
                let all: [[ContentChange]] = changes.compactMap(\.steps)
                return all.count == changes.count ? all.flatMap { $0 } : nil
            }
        }

        /// Whether the sections' numbers of items before and after the edit bear the change out.
        /// Equal ones prove nothing, as the provider may have changed before it announced that.
        func leads(from before: [Int], to after: [Int]) -> Bool {
            var expected: [Int?] = before
            return before == after
                || apply(to: &expected) && expected.elementsEqual(after) { $0 == nil || $0 == $1 }
        }

        /// Changes the sections' numbers of items as stated; nil stands for a new section's.
        /// False if the change names a place that isn't there.
        private func apply(to counts: inout [Int?]) -> Bool {
            switch kind {
            case .reload, .update: return true
            case .splice(let section, let removed, let inserted):
                guard counts.indices.contains(section), removed.lowerBound >= 0,
                    removed.upperBound <= counts[section] ?? .max
                else { return false }
                counts[section]? += inserted - removed.count
                return true
            case .move(let from, let to):
                return Change.remove(from.item..<from.item + 1, in: from.section).apply(to: &counts)
                    && Change.insert(to.item..<to.item + 1, in: to.section).apply(to: &counts)
            case .spliceSections(let removed, let inserted):
                guard removed.lowerBound >= 0, removed.upperBound <= counts.count else {
                    return false
                }
                counts.replaceSubrange(removed, with: repeatElement(nil, count: inserted))
                return true
            case .moveSection(let from, let to):
                guard [from, to].allSatisfy(counts.indices.contains) else { return false }
                counts.insert(counts.remove(at: from), at: to)
                return true
            case .batch(let changes): return changes.allSatisfy { $0.apply(to: &counts) }
            }
        }

        /// Anything may change. Items are followed by id if the provider gives ids, which can ask
        /// for every id once; otherwise by position.
        public static let reload: Change = Change(kind: .reload)

        /// The content of these items changes.
        public static func update(_ indexPaths: [IndexPath]) -> Change {
            Change(kind: .update(Set(indexPaths.map(Position.init))))
        }

        /// New items take these numbers in `section`.
        public static func insert(_ items: Range<Int>, in section: Int) -> Change {
            let gap: Range<Int> = items.lowerBound..<items.lowerBound
            return Change(kind: .splice(section: section, removed: gap, inserted: items.count))
        }

        /// The items with these numbers leave `section`.
        public static func remove(_ items: Range<Int>, in section: Int) -> Change {
            Change(kind: .splice(section: section, removed: items, inserted: 0))
        }

        /// An item leaves one place, and is at the other afterwards.
        public static func move(from old: IndexPath, to new: IndexPath) -> Change {
            Change(kind: .move(from: Position(old), to: Position(new)))
        }

        /// New sections take these numbers.
        public static func insertSections(_ sections: Range<Int>) -> Change {
            let gap: Range<Int> = sections.lowerBound..<sections.lowerBound
            return Change(kind: .spliceSections(removed: gap, inserted: sections.count))
        }

        /// The sections with these numbers leave, with their items.
        public static func removeSections(_ sections: Range<Int>) -> Change {
            Change(kind: .spliceSections(removed: sections, inserted: 0))
        }

        /// A section leaves one number, and has the other afterwards.
        public static func moveSection(from old: Int, to new: Int) -> Change {
            Change(kind: .moveSection(from: old, to: new))
        }

        /// Several changes in one update. Each counts in the content as those before it left it.
        public static func batch(_ changes: [Change]) -> Change { Change(kind: .batch(changes)) }
    }

    private struct Listener {
        weak var source: DataSource?
        let take: (Change, _ edit: @escaping () -> Void) -> Void
    }

    private var listeners: [Listener] = []

    /// Makes an announcer, for one provider.
    public init() {}

    /// Runs `edit`, which makes the change in the provider, and updates the view. `edit` runs at
    /// once, unless the view is in the middle of an update: then it runs right after.
    public func announce(_ change: Change, making edit: @escaping () -> Void) {
        // Each data source wraps the next, so that all see the provider before and after the edit.
        var wrapped: () -> Void = edit
        for listener in listeners {
            guard let source: DataSource = listener.source else { continue }
            wrapped = { [inner = wrapped] in
                withExtendedLifetime(source) { listener.take(change, inner) }
            }
        }
        wrapped()
    }

    func listen(_ source: DataSource, take: @escaping (Change, @escaping () -> Void) -> Void) {
        listeners.removeAll { $0.source == nil }
        listeners.append(Listener(source: source, take: take))
    }
}
