extension CollectionEngine {
    package var selectionMode: SelectionMode { selection.mode }

    package var selectedIndexPaths: [IndexPath] { selectedPositions.map(\.indexPath) }

    package var cursor: IndexPath? { selection.cursor.map { outline.position(of: $0).indexPath } }

    var selectedPositions: [Position] { selection.numbers.ranges.joined().map(outline.position) }

    package func setSelectionMode(_ mode: SelectionMode) { edit { $0.mode = mode } }

    /// Selects these items alone, and puts the cursor on the first.
    package func select(_ indexPaths: [IndexPath]) {
        edit { [self] selection in
            let numbers: [Int] = indexPaths.compactMap(number(of:))
            if let first: Int = numbers.first { selection.focus(first) }
            selection.set(RangeSet(numbers: numbers))
        }
    }

    package func selectAll() {
        edit { [self] in if $0.mode == .multiple { $0.set(RangeSet(0..<outline.itemCount)) } }
    }

    package func setCursor(_ indexPath: IndexPath?) {
        edit { [self] in $0.focus(indexPath.flatMap(number(of:))) }
    }

    func edit(_ change: @escaping (inout Selection) -> Void) {
        run { [self] in
            change(&selection)
            present()
        }
    }

    private func number(of indexPath: IndexPath) -> Int? {
        outline.contains(Position(indexPath)) ? outline.number(of: Position(indexPath)) : nil
    }
}
