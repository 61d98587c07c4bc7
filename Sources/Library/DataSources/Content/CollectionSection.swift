/// A section with an identity and a header value, for `apply(_:)`.
public struct CollectionSection<ID: Hashable, Header: Equatable, Item>: Identifiable {
    /// What the section is known by from one update to the next.
    public var id: ID
    /// What its header and footer show. If its type is optional, nil means neither.
    public var header: Header
    /// Its items.
    public var items: [Item]

    /// Makes a section.
    public init(id: ID, header: Header, items: [Item]) {
        self.id = id
        self.header = header
        self.items = items
    }
}

extension CollectionSection where Header == Never? {
    /// Makes a section with no header value, and so with no header or footer.
    public init(id: ID, items: [Item]) { self.init(id: id, header: nil, items: items) }
}

extension CollectionSection: Sendable where ID: Sendable, Header: Sendable, Item: Sendable {}
extension CollectionSection: Equatable where Item: Equatable {}

/// An array whose element type its holder can't name. Unlike a cast of the array, a cast of the
/// box takes constant time.
@usableFromInline
final class ArrayBox<Element> {
    @usableFromInline let elements: [Element]

    @usableFromInline
    init(_ elements: [Element]) { self.elements = elements }
}
