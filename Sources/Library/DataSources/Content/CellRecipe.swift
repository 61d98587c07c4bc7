/// Which kind of cell shows something, and how to fill it in.
@MainActor
public struct CellRecipe {
    /// Cells of one kind are interchangeable.
    struct Kind: Hashable {
        let type: ObjectIdentifier
        let reuseIdentifier: String
        /// Tells apart cells that different set-up closures have prepared.
        var setup: Int = 0
    }

    private static var setupCount: Int = 0

    private(set) var kind: Kind
    let cellType: any ReusableCell.Type
    private(set) var make: () -> any ReusableCell
    let configure: (any ReusableCell) -> Void
    private(set) var size: (_ width: Int) -> CellSize? = { _ in nil }

    /// A cell of `type`, from the pool `reuseIdentifier` or the type's own, that `configure` fills.
    public init<Cell: ReusableCell>(
        _ type: Cell.Type, reuseIdentifier: String? = nil, configure: @escaping (Cell) -> Void
    ) {
        kind = Kind(
            type: ObjectIdentifier(type), reuseIdentifier: reuseIdentifier ?? type.reuseIdentifier)
        cellType = type
        make = { type.init() }
        self.configure = { configure(unsafeDowncast($0 as AnyObject, to: Cell.self)) }
    }

    /// A cell of `type` that shows `item`, at the size that the type states for it.
    public init<Cell: ConfigurableCell>(_ type: Cell.Type, item: Cell.T, at indexPath: IndexPath) {
        self.init(type) { $0.configure(item, at: indexPath) }
        size = { type.size(for: item, width: $0) }
    }

    /// The same cell, with the size that `size` gives where that many pixels are free. With nil it
    /// is sized from its content.
    public func sized(_ size: @escaping (_ width: Int) -> CellSize?) -> CellRecipe {
        var recipe: CellRecipe = self
        recipe.size = size
        return recipe
    }

    /// A closure that runs once on each new cell.
    @MainActor
    struct Setup<Cell: ReusableCell> {
        private let number: Int
        private let run: (Cell) -> Void

        init(_ run: @escaping (Cell) -> Void) {
            CellRecipe.setupCount += 1
            number = CellRecipe.setupCount
            self.run = run
        }

        func added(to plain: CellRecipe) -> CellRecipe {
            var recipe: CellRecipe = plain
            recipe.kind.setup = number
            recipe.make = {
                let cell: Cell = Cell()
                run(cell)
                return cell
            }
            return recipe
        }
    }
}
