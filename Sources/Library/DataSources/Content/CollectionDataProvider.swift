/// Sections of items of one type. It may be lazy: only visible items are ever asked for.
@MainActor
public protocol CollectionDataProvider<T> {
    /// The type of the items.
    associatedtype T
    /// The type of the items' ids, if the provider gives them.
    associatedtype ItemID: Hashable = Never
    /// The same, if its `id(at:)` has no optional result.
    associatedtype PlainID: Hashable = Never

    /// The number of sections.
    func numberOfSections() -> Int
    /// The number of items in `section`.
    func numberOfItems(in section: Int) -> Int
    /// The item at `indexPath`, or nil if there is none.
    func item(at indexPath: IndexPath) -> T?
    /// Replaces the item at `indexPath`.
    func updateItem(at indexPath: IndexPath, value: T)
    /// The id by which selection, cursor and scroll position follow an item through a reload.
    func id(at indexPath: IndexPath) -> ItemID?
    /// The same, for a provider whose items all have one. A provider gives one of the two, or neither.
    @_disfavoredOverload func id(at indexPath: IndexPath) -> PlainID
    /// What the provider announces its changes through. A stored one need not be optional.
    var announcer: ChangeAnnouncer? { get }
}

extension CollectionDataProvider {
    /// Does nothing, for a provider that is only read.
    public func updateItem(at indexPath: IndexPath, value: T) {}

    /// Nil: the provider announces nothing.
    public var announcer: ChangeAnnouncer? { nil }

    /// Stands in for a provider that gives no such ids, and is never asked for one.
    @_disfavoredOverload
    public func id(at indexPath: IndexPath) -> PlainID {
        preconditionFailure("\(Self.self) gives no ids.")
    }
}

extension CollectionDataProvider where ItemID == Never {
    /// Nil: items are known by their position.
    public func id(at indexPath: IndexPath) -> Never? { nil }
}

/// The provider over an array of sections. Out of range gives 0, nil or no change.
public final class ArrayDataProvider<T> {
    @usableFromInline var sections: [[T]]

    /// Makes a provider of these sections.
    public init(array: [[T]]) { sections = array }

    /// The number of sections.
    public func numberOfSections() -> Int { sections.count }

    /// The number of items in `section`.
    public func numberOfItems(in section: Int) -> Int { sections.element(at: section)?.count ?? 0 }

    /// The item at `indexPath`.
    public func item(at indexPath: IndexPath) -> T? { sections.item(at: Position(indexPath)) }

    /// Replaces the item at `indexPath`. To redraw its cell too, go through the data source.
    public func updateItem(at indexPath: IndexPath, value: T) {
        if item(at: indexPath) != nil { sections[indexPath.section][indexPath.item] = value }
    }
}

extension ArrayDataProvider: CollectionDataProvider {}
