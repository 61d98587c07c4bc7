/// The steps that the flat and the sectioned diff share.
///
/// They are inlinable so that a client's id type is specialized into the loops.
@usableFromInline
enum Matching {
    /// How many ids the two arrays share at their start, and then at their end.
    @inlinable
    static func commonEnds<T, ID: Equatable>(
        _ old: [T], _ new: [T], id: (T) -> ID
    ) -> (prefix: Int, suffix: Int) {
        old.withUnsafeBufferPointer { old in
            new.withUnsafeBufferPointer { new in
                let shorter: Int = min(old.count, new.count)
                if old.baseAddress == new.baseAddress { return (shorter, 0) }
                var prefix: Int = 0
                while prefix < shorter, id(old[prefix]) == id(new[prefix]) { prefix &+= 1 }
                var suffix: Int = 0
                while suffix < shorter &- prefix,
                    id(old[old.count &- 1 &- suffix]) == id(new[new.count &- 1 &- suffix])
                { suffix &+= 1 }
                return (prefix, suffix)
            }
        }
    }

    /// For each old id, the index of its match in `new`, or -1. No index is given twice.
    ///
    /// Ids that meet at any two ends are paired without hashing, which settles a single move.
    @inlinable
    static func targets<ID: Hashable>(_ old: [ID], _ new: [ID]) -> [Int] {
        var targets: [Int] = Array(repeating: -1, count: old.count)
        var (oldLow, oldHigh): (Int, Int) = (0, old.count - 1)
        var (newLow, newHigh): (Int, Int) = (0, new.count - 1)
        while oldLow <= oldHigh, newLow <= newHigh {
            if old[oldLow] == new[newLow] {
                targets[oldLow] = newLow
                (oldLow, newLow) = (oldLow + 1, newLow + 1)
            } else if old[oldHigh] == new[newHigh] {
                targets[oldHigh] = newHigh
                (oldHigh, newHigh) = (oldHigh - 1, newHigh - 1)
            } else if old[oldLow] == new[newHigh] {
                targets[oldLow] = newHigh
                (oldLow, newHigh) = (oldLow + 1, newHigh - 1)
            } else if old[oldHigh] == new[newLow] {
                targets[oldHigh] = newLow
                (oldHigh, newLow) = (oldHigh - 1, newLow + 1)
            } else {
                let (olds, news): (Range<Int>, Range<Int>) = (
                    oldLow..<oldHigh + 1, newLow..<newHigh + 1
                )
                let isFiltered: Bool =
                    olds.count > news.count
                    ? embed(new[news], in: old[olds]) { targets[$1] = $0 }
                    : embed(old[olds], in: new[news]) { targets[$0] = $1 }
                if isFiltered { break }
                for (index, source) in zip(news, IndexTable(old[olds]).indices(of: new[news]))
                where source >= 0 && targets[source] < 0 { targets[source] = index }
                break
            }
        }
        return targets
    }

    /// If `few` is `many` with some ids left out, as after a search, pairs their indices.
    @inlinable
    static func embed<ID: Equatable>(
        _ few: ArraySlice<ID>, in many: ArraySlice<ID>, pair: (Int, Int) -> Void
    ) -> Bool {
        var found: [Int] = []
        found.reserveCapacity(few.count)
        for index in many.indices where found.count < few.count {
            if many[index] == few[few.startIndex + found.count] { found.append(index) }
        }
        guard found.count == few.count else { return false }
        for (index, match) in zip(few.indices, found) { pair(index, match) }
        return true
    }

    /// Marks a longest increasing run among `targets[range]` that lie in `allowed`. Those items
    /// keep their order, so the others are the fewest possible moves.
    @usableFromInline
    static func markStaying(
        _ targets: [Int], in range: Range<Int>, allowed: Range<Int>, stays: inout [Bool]
    ) {
        // Most edits only add and remove, and then all that are left stay.
        let kept: some Sequence<Int> = targets[range].lazy.filter(allowed.contains)
        if zip(kept, kept.dropFirst()).allSatisfy(<) {
            for index in range { stays[index] = allowed.contains(targets[index]) }
            return
        }
        var tailTargets: [Int] = []
        var tails: [Int] = []
        var previous: [Int] = Array(repeating: -1, count: range.count)
        for index in range where allowed.contains(targets[index]) {
            let target: Int = targets[index]
            if target > tailTargets.last ?? -1 {
                previous[index - range.lowerBound] = tails.last ?? -1
                tailTargets.append(target)
                tails.append(index)
            } else {
                let length: Int = tailTargets.prefixLength { $0 < target }
                previous[index - range.lowerBound] = length > 0 ? tails[length - 1] : -1
                tailTargets[length] = target
                tails[length] = index
            }
        }
        var index: Int = tails.last ?? -1
        while index >= 0 {
            stays[index] = true
            index = previous[index - range.lowerBound]
        }
    }

    /// The indices below `count` that no target names.
    @usableFromInline
    static func unmatched(_ targets: [Int], count: Int) -> [Int] {
        var isMatched: [Bool] = Array(repeating: false, count: count)
        for target in targets where target >= 0 { isMatched[target] = true }
        return (0..<count).filter { !isMatched[$0] }
    }
}
