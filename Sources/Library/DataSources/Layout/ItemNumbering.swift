/// The counts of some content, and a number for each of its items from first to last.
struct ItemNumbering: Equatable {
    /// The number of each section's first item, and last the number of items.
    private var starts: [Int] = [0]

    mutating func appendSection(count: Int) { starts.append(itemCount + max(0, count)) }

    var sectionCount: Int { starts.count - 1 }
    var itemCount: Int { starts[starts.count - 1] }

    func count(in section: Int) -> Int { starts[section + 1] - starts[section] }

    /// Nil if there is no such section.
    func numbers(in section: Int) -> Range<Int>? {
        (0..<sectionCount).contains(section) ? starts[section]..<starts[section + 1] : nil
    }

    func contains(_ position: Position) -> Bool {
        (0..<sectionCount).contains(position.section)
            && (0..<count(in: position.section)).contains(position.item)
    }

    func number(of position: Position) -> Int { starts[position.section] + position.item }

    /// Nil if there is no such item.
    func number(at indexPath: IndexPath) -> Int? {
        let position = Position(indexPath)
        return contains(position) ? number(of: position) : nil
    }

    /// - Complexity: O(log n) in the number of sections.
    func position(of number: Int) -> Position {
        let section: Int = starts.prefixLength { $0 <= number } - 1
        return Position(section, number - starts[section])
    }
}
