/// How many items a user may select.
public enum SelectionMode: Sendable {
    /// None; the cursor still moves, and items can still be clicked.
    case none
    /// One at a time.
    case single
    /// Any number, with Ctrl, Shift, Ctrl+A and a rubber band.
    case multiple
}

/// The keys held with a click or an arrow.
package struct SelectionKeys: OptionSet, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }

    package static let control: SelectionKeys = SelectionKeys(rawValue: 1)
    package static let shift: SelectionKeys = SelectionKeys(rawValue: 2)
}

/// The selected items and the cursor, as numbers in the outline. Runs are stored whole, so
/// selecting a million items costs the same as one.
struct Selection {
    var mode: SelectionMode = .single {
        didSet { set(numbers) }
    }
    private(set) var numbers: RangeSet<Int> = RangeSet()
    /// Changes whenever other items are selected, but not when the same ones move.
    private(set) var revision: Int = 0
    var cursor: Int? {
        didSet { if cursor != oldValue { column = nil } }
    }
    /// Where a range made with Shift starts.
    private(set) var pivot: Int?
    /// The column that up and down aim for, kept through lines too short to have it.
    var column: Int?

    mutating func clear() {
        set(RangeSet())
        (cursor, pivot) = (nil, nil)
    }

    /// Selects as much of `new` as the mode allows.
    mutating func set(_ new: RangeSet<Int>) {
        var allowed: RangeSet<Int> = mode == .none ? RangeSet() : new
        if mode == .single, let first: Int = new.ranges.first?.lowerBound {
            let kept: Int = cursor.flatMap { new.contains($0) ? $0 : nil } ?? first
            allowed = RangeSet(kept..<kept + 1)
        }
        if allowed != numbers { (numbers, revision) = (allowed, revision + 1) }
    }

    /// Puts the cursor on an item, and makes it where Shift starts from.
    mutating func focus(_ number: Int?) { (cursor, pivot) = (number, number) }

    /// A click on an item, or an arrow that lands on it.
    mutating func choose(_ number: Int, keys: SelectionKeys) {
        let one: RangeSet<Int> = RangeSet(number..<number + 1)
        if keys.contains(.shift), mode == .multiple {
            let from: Int = pivot ?? cursor ?? number
            let range: RangeSet<Int> = RangeSet(min(from, number)..<max(from, number) + 1)
            (cursor, pivot) = (number, from)
            return set(keys.contains(.control) ? numbers.union(range) : range)
        }
        focus(number)
        set(keys.contains(.control) ? numbers.symmetricDifference(one) : one)
    }

    func isDisplaced(by remap: Remap) -> Bool {
        func moves(_ number: Int) -> Bool {
            let position: Position = remap.old.position(of: number)
            return remap.position(position) != position
        }
        return cursor.map(moves) == true || numbers.ranges.joined().contains(where: moves)
    }

    mutating func follow(_ remap: Remap) {
        let moved: RangeSet<Int> = remap.numbers(numbers)
        if moved.count != numbers.count { revision += 1 }
        numbers = moved
        let near: (Int) -> Int? = {
            remap.survivor(near: remap.old.position(of: $0)).map(remap.new.outline.number)
        }
        (cursor, pivot) = (cursor.flatMap(near), pivot.flatMap(near))
    }
}
