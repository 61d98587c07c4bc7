/// A cell that a view makes when it has none to spare, and uses again for other items.
@MainActor
public protocol ReusableCell: AnyObject {
    /// The name of the cell's pool; by default the type's name.
    static var reuseIdentifier: String { get }

    /// Makes a cell that shows nothing yet.
    init()

    /// Called when the cell stops showing its item, before it is given another.
    func prepareForReuse()
}

extension ReusableCell {
    /// The type's name.
    public static var reuseIdentifier: String { "\(self as Any.Type)" }

    /// Does nothing.
    public func prepareForReuse() {}
}

/// A reusable cell that shows items of one type.
@MainActor
public protocol ConfigurableCell: ReusableCell {
    /// The type of the items shown.
    associatedtype T

    /// Shows `item`. Called when the item comes into view and when its content changes, but not
    /// when it only moves, so don't keep `indexPath`.
    func configure(_ item: T, at indexPath: IndexPath)

    /// The size that the cell needs for `item` where `width` pixels are free, or nil to be sized
    /// from its content. A layout that has a fixed size doesn't ask.
    static func size(for item: T, width: Int) -> CellSize?

    /// The same, for a cell that always has a size. A cell gives one of the two, or neither.
    @_disfavoredOverload static func size(for item: T, width: Int) -> CellSize
}

extension ConfigurableCell {
    /// The size that the cell always has, if it gives one.
    public static func size(for item: T, width: Int) -> CellSize? {
        (size(for: item, width: width) as CellSize).ifStated
    }

    /// A size that stands for none.
    @_disfavoredOverload
    public static func size(for item: T, width: Int) -> CellSize { .unstated }
}

extension CellSize {
    static let unstated = CellSize(width: .min, height: .min)

    var ifStated: CellSize? { self == .unstated ? nil : self }
}
