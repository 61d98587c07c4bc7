/// Carries positions from the old content to the new.
struct Remap {
    let change: ContentChange
    let old: ItemNumbering
    let new: Geometry

    func address(_ old: CellAddress) -> CellAddress? {
        change.destination(of: old).flatMap { new.contains($0) ? $0 : nil }
    }

    func position(_ old: Position) -> Position? { address(.item(old))?.position }

    /// The item itself, else its heir, else the next that is left, else the one before.
    func survivor(near number: Int) -> Position? {
        let own: Position = old.position(of: number)
        if let found: Position = position(own) ?? change.heir(own) { return found }
        for later in number..<old.itemCount {
            if let found: Position = position(old.position(of: later)) { return found }
        }
        for earlier in (0..<number).reversed() {
            if let found: Position = position(old.position(of: earlier)) { return found }
        }
        return nil
    }

    /// For an item, the nearest item that is left; failing that, the nearest section's first line.
    func survivor(near address: CellAddress) -> CellAddress? {
        let item: Position? = address.position.flatMap { survivor(near: old.number(of: $0)) }
        return item.map(CellAddress.item) ?? section(near: address.section)
    }

    /// - Complexity: O(k log k) for k numbers, unless nothing moved.
    func numbers(_ numbers: RangeSet<Int>) -> RangeSet<Int> {
        if change.reach != .positions, old == new.numbering { return numbers }
        var moved: [Int] = []
        for number in numbers.ranges.joined() {
            if let position: Position = position(old.position(of: number)) {
                moved.append(new.numbering.number(of: position))
            }
        }
        return RangeSet(numbers: moved)
    }

    /// The first line of the section itself, else of the next that is left, else of the one before.
    private func section(near start: Int) -> CellAddress? {
        for number in Array(start..<old.sectionCount) + (0..<start).reversed() {
            guard let section: Int = change.section(number),
                let shape: Geometry.SectionShape = new.sections.element(at: section),
                shape.firstLine < shape.endLine
            else { continue }
            return new.line(shape.firstLine).addresses[0]
        }
        return nil
    }
}
