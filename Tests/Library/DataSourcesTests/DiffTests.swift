import DataSources
import TestSupport
import Testing

struct DiffTests {
    /// Every arrangement of every subset.
    static func arrangements(_ pool: [Int]) -> [[Int]] {
        [[]]
            + pool.flatMap { first in arrangements(pool.filter { $0 != first }).map { [first] + $0 }
            }
    }

    static func longestCommon(_ old: [Int], _ new: [Int]) -> Int {
        var row = Array(repeating: 0, count: new.count + 1)
        for id in old {
            let above = row
            for index in new.indices {
                row[index + 1] =
                    id == new[index] ? above[index] + 1 : max(row[index], above[index + 1])
            }
        }
        return row[new.count]
    }

    /// Whether taking out what left or moved, and putting in what came or moved, gives `new`.
    static func rebuilds(_ diff: ListDiff, _ old: [Int], _ new: [Int]) -> Bool {
        let gone = Set(diff.removed + diff.moved.map(\.from))
        var result = old.indices.filter { !gone.contains($0) }.map { old[$0] }
        let added = diff.inserted.map { ($0, new[$0]) } + diff.moved.map { ($0.to, old[$0.from]) }
        for (index, id) in added.sorted(by: { $0.0 < $1.0 }) { result.insert(id, at: index) }
        return result == new
    }

    static func isExact(_ old: [Int], _ new: [Int]) -> Bool {
        let diff = ListDiff(from: old, to: new)
        return rebuilds(diff, old, new)
            && diff.moved.count == Set(old).intersection(new).count - longestCommon(old, new)
            && old.indices.allSatisfy { diff.newIndex(of: $0) == new.firstIndex(of: old[$0]) }
    }

    @Test func everySmallCaseHasTheFewestMoves() {
        for count in 0...5 {
            for new in Self.arrangements(Array(0..<6)) where !Self.isExact(Array(0..<count), new) {
                Issue.record("0..<\(count) to \(new)")
            }
        }
    }

    @Test func everySmallCaseWithRepeatsStillRebuilds() {
        let words = (0...4).flatMap { length in
            (0..<[1, 3, 9, 27, 81][length]).map { code in
                (0..<length).map { code / [1, 3, 9, 27][$0] % 3 }
            }
        }
        for old in words {
            for new in words where !Self.rebuilds(ListDiff(from: old, to: new), old, new) {
                Issue.record("\(old) to \(new)")
            }
        }
    }

    @Test(arguments: 0..<20) func randomEditsHaveTheFewestMoves(seed: Int) {
        var random = SeededGenerator(seed: seed)
        var new = (0..<90).filter { _ in random.chance(0.8) }
        for _ in 0..<seed {
            new.insert(new.remove(at: random.int(new.indices)), at: random.int(new.indices))
        }
        #expect(Self.isExact(Array(0..<80), new))
    }

    @Test func theFirstSentToTheEndIsOneMove() {
        let diff = ListDiff(from: Array(0..<1000), to: Array(1..<1000) + [0])
        #expect(diff.moved.map { [$0.from, $0.to] } == [[0, 999]])
        #expect(diff.inserted.isEmpty && diff.removed.isEmpty)
    }

    struct CollidingID: Hashable {
        let value: Int

        func hash(into hasher: inout Hasher) { hasher.combine(value % 3) }
    }

    @Test(arguments: 0..<4) func idsWithEqualHashesAreToldApart(seed: Int) {
        var random = SeededGenerator(seed: seed)
        let (old, new) = (Array(0..<300), Array(50..<350).shuffled(using: &random))
        let diff = ListDiff(from: old.map(CollidingID.init), to: new.map(CollidingID.init))
        #expect(old.map(diff.newIndex) == old.map(new.firstIndex))
    }

    struct CountedID: Hashable {
        nonisolated(unsafe) static var hashes = 0
        let value: Int

        func hash(into hasher: inout Hasher) {
            Self.hashes += 1
            hasher.combine(value)
        }
    }

    @Test func aSmallEditHashesNothing() {
        let old = Array(0..<1000)
        CountedID.hashes = 0
        for new in [old + [-1], [-1] + old, old.filter { $0 != 500 }, Array(1..<1000) + [0]] {
            _ = ListDiff(from: old.map(CountedID.init), to: new.map(CountedID.init))
        }
        #expect(CountedID.hashes == 0)
    }
}
