/// A data source that can name its items, so that handlers get those and not index paths.
/// Every style is one. A subclass of ``DataSource`` becomes one by giving ``item(at:)``.
///
/// Some styles get members with common names from extensions of this protocol. Unlike members of
/// the class, those leave a subclass free to have its own.
@MainActor
public protocol ItemDataSource: DataSource {
    /// The type of the items.
    associatedtype T

    /// The item at `indexPath`, or nil if there is none.
    func item(at indexPath: IndexPath) -> T?
}

extension ItemDataSource {
    /// Sets what is called with the item on a plain click or Enter, in place of the last such closure.
    public func onSelect(_ handler: ((T) -> Void)?) { bindSelection = binding(handler) }

    /// Sets what is called with the item on a double click or Enter, in place of the last such closure.
    public func onActivate(_ handler: ((T) -> Void)?) { bindActivation = binding(handler) }

    /// This data source's selected items, in order.
    ///
    /// - Complexity: O(k) for k items selected in the view.
    public var selectedItems: [T] { owner?.selectedItems(of: self).compactMap(item(at:)) ?? [] }

    private func binding(_ handler: ((T) -> Void)?) -> ((IndexPath) -> (() -> Void)?)? {
        guard let handler else { return nil }
        return { [unowned self] in item(at: $0).map { item in { handler(item) } } }
    }
}

extension ItemDataSource where T: Identifiable {
    /// The ids of ``selectedItems``.
    public var selectedIDs: [T.ID] { selectedItems.map(\.id) }

    /// Selects the items with these ids alone, as far as the view's mode allows, and puts the cursor
    /// on the first. An id that no item has is passed over, as is a row under a collapsed one.
    ///
    /// - Complexity: O(n). It asks for items from the start until it has found all.
    public func select(ids: some Sequence<T.ID>) { select(ids, by: { $0.id }) }
}

extension ItemDataSource where T == Any {
    /// Selects the `Identifiable` items, of any type, that have these ids.
    ///
    /// - Complexity: O(n).
    public func select<ID: Hashable>(ids: some Sequence<ID>) { select(ids, by: id(of:)) }
}

extension ItemDataSource where T == AnyViewModel {
    /// Selects the `Identifiable` view models that have these ids.
    ///
    /// - Complexity: O(n).
    public func select<ID: Hashable>(ids: some Sequence<ID>) { select(ids, by: { id(of: $0) }) }
}

extension ItemDataSource {
    private func select<ID: Hashable>(_ ids: some Sequence<ID>, by id: (T) -> ID?) {
        var missing = Set(ids)
        var found: [IndexPath] = []
        for section in 0..<numberOfSections() where !missing.isEmpty {
            for index in 0..<numberOfItems(in: section) {
                if missing.isEmpty { break }
                let indexPath = IndexPath(item: index, section: section)
                if let id: ID = item(at: indexPath).flatMap(id), missing.remove(id) != nil {
                    found.append(indexPath)
                }
            }
        }
        owner?.select(found, of: self)
    }

    private func id<ID>(of item: Any) -> ID? {
        let value: Any = (item as? AnyViewModel)?.base ?? item
        return (value as? any Identifiable)?.id as? ID
    }
}
