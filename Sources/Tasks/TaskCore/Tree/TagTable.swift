import Platform

/// Numbers each tag, and each combination of tags that some task has had, so that finding a tag's
/// tasks compares no text.
struct TagTable: Sendable {
    /// By a tag's number, how it was last written.
    private(set) var names: [String] = []
    /// The numbers of the tags in each combination. The first is empty.
    private(set) var sets: [[Int]] = [[]]
    private var numbers: [String: Int] = [:]
    private var setIndexes: [[String]: Int32] = [:]

    func number(of tag: String) -> Int? { numbers[tag.caseFolded] }

    /// By combination, whether it has the tag.
    func sets(having number: Int?) -> [Bool] { sets.map { $0.contains { $0 == number } } }

    mutating func index(ofSet tags: [String]) -> Int32 {
        if tags.isEmpty { return 0 }
        if let known = setIndexes[tags] {
            for (number, tag) in zip(sets[Int(known)], tags) where names[number] != tag {
                names[number] = tag
            }
            return known
        }
        sets.append(tags.map { enter($0) })
        setIndexes[tags] = Int32(sets.count - 1)
        return Int32(sets.count - 1)
    }

    private mutating func enter(_ tag: String) -> Int {
        let key: String = tag.caseFolded
        if let number = numbers[key] {
            names[number] = tag
            return number
        }
        numbers[key] = names.count
        names.append(tag)
        return names.count - 1
    }
}
