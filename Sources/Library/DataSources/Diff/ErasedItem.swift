/// An item of a section that mixes types, with the identity and equality that its type has.
struct ErasedItem {
    struct ID: Hashable, CustomStringConvertible {
        let type: ObjectIdentifier
        let value: AnyHashable

        var description: String { value.description }
    }

    let value: Any
    /// The item's own id, or else its position.
    let id: ID

    private init(_ value: Any, at position: Position) {
        self.value = value
        id = ID(
            type: ObjectIdentifier(type(of: value)),
            value: (value as? any Identifiable).map { Self.id(of: $0) } ?? AnyHashable(position))
    }

    /// `first` is the number of the first section.
    static func sections(_ values: [[Any]], from first: Int = 0) -> [[ErasedItem]] {
        zip(first..., values).map { section, items in
            items.enumerated().map { ErasedItem($1, at: Position(section, $0)) }
        }
    }

    /// False for a type that is not `Equatable`, so that its cell is configured again.
    func hasSameContent(as other: ErasedItem) -> Bool {
        (value as? any Equatable).map { Self.equal($0, other.value) } ?? false
    }

    private static func id(of item: some Identifiable) -> AnyHashable { AnyHashable(item.id) }

    private static func equal<T: Equatable>(_ left: T, _ right: Any) -> Bool { left == right as? T }
}
