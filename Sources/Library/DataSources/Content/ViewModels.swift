/// A cell that shows view models of one type.
@MainActor
public protocol PresentingCell: ReusableCell {
    /// The type of the view models shown.
    associatedtype ViewModel

    /// Shows `viewModel`.
    func present(viewModel: ViewModel)

    /// The size that the cell needs for `viewModel` where `width` pixels are free, or nil to be
    /// sized from its content.
    static func size(for viewModel: ViewModel, width: Int) -> CellSize?

    /// The same, for a cell that always has a size. A cell gives one of the two, or neither.
    @_disfavoredOverload static func size(for viewModel: ViewModel, width: Int) -> CellSize
}

extension PresentingCell {
    /// The size that the cell always has, if it gives one.
    public static func size(for viewModel: ViewModel, width: Int) -> CellSize? {
        (size(for: viewModel, width: width) as CellSize).ifStated
    }

    /// A size that stands for none.
    @_disfavoredOverload
    public static func size(for viewModel: ViewModel, width: Int) -> CellSize { .unstated }
}

// Without these, a cell of both kinds would have two equally good defaults.
extension PresentingCell where Self: ConfigurableCell, T == ViewModel {
    /// The size that the cell always has, if it gives one.
    public static func size(for viewModel: ViewModel, width: Int) -> CellSize? {
        (size(for: viewModel, width: width) as CellSize).ifStated
    }

    /// A size that stands for none.
    @_disfavoredOverload
    public static func size(for viewModel: ViewModel, width: Int) -> CellSize { .unstated }
}

/// A view model that names its cell.
///
/// One that is also `Identifiable` is followed through updates by its id, and one that is also
/// `Equatable` is presented again only when it changes.
public protocol CellViewModel {
    /// The cell that shows it.
    associatedtype Cell: PresentingCell where Cell.ViewModel == Self
}

/// A view model of any type, so that one section can mix them.
@MainActor
public struct AnyViewModel {
    /// The view model itself.
    public let base: Any
    let recipe: () -> CellRecipe
    let cellType: any ReusableCell.Type

    /// Wraps `viewModel`.
    public init<Model: CellViewModel>(_ viewModel: Model) {
        base = viewModel
        cellType = Model.Cell.self
        recipe = {
            CellRecipe(Model.Cell.self) { $0.present(viewModel: viewModel) }
                .sized { Model.Cell.size(for: viewModel, width: $0) }
        }
    }
}
