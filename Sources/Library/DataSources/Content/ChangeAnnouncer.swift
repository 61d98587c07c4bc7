/// Lets a provider tell the data sources that show it about changes.
@MainActor
public final class ChangeAnnouncer {
    /// What a provider changes.
    public struct Change: Sendable {
        enum Kind {
            case reload
            case update(Set<Position>)
            case splice(section: Int, removed: Range<Int>, inserted: Int)
        }

        let kind: Kind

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
