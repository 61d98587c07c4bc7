import Glibc

/// Finds the names that hold all the typed words, whatever their case or accents.
package struct NameSearch {
    /// Each ends in a zero, for C.
    private let names: [[UInt8]]

    package init(_ names: [String]) { self.names = names.map { $0.searchFolded + [0] } }

    /// The indexes of the names found: the one that was typed, those that begin so, and the rest.
    package func matches(_ query: String) -> [Int] {
        let words: [[UInt8]] = query.split(whereSeparator: \.isWhitespace).map {
            String($0).searchFolded
        }
        let terminated: [[UInt8]] = words.map { $0 + [0] }
        let found: [Int] = names.indices.filter { index in
            terminated.allSatisfy { strstr(names[index], $0) != nil }
        }
        let start = Array(words.joined(separator: [UInt8(ascii: " ")]))
        guard !start.isEmpty else { return found }
        func rank(_ index: Int) -> Int {
            names[index].dropLast().elementsEqual(start)
                ? 0 : names[index].starts(with: start) ? 1 : 2
        }
        return (0...2).flatMap { wanted in found.filter { rank($0) == wanted } }
    }
}
