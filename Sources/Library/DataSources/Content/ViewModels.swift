/// A cell that shows view models of one type.
@MainActor
public protocol PresentingCell: ReusableCell {
    /// The type of the view models shown.
    associatedtype ViewModel

    /// Shows `viewModel`.
    func present(viewModel: ViewModel)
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
        recipe = { CellRecipe(Model.Cell.self) { $0.present(viewModel: viewModel) } }
    }
}
