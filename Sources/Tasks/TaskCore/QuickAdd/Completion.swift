import FoundationEssentials
import Platform

/// The names that the `#` or `@` word before the caret could become.
package struct Completion: Equatable, Sendable {
    package struct Choice: Equatable, Sendable {
        /// As people read it, such as "Work › Reports".
        package let name: String
        /// As it is typed, such as `#Work/Reports`.
        package let marker: String
        var section: UUID?

        /// Some names can't be markers, and a section can hide a list of its name.
        fileprivate func leadsThere(in directory: Directory, from list: UUID) -> Bool {
            switch Marker(marker[...]) {
            case .place(let name):
                directory.target(of: name, from: list) == section.map { .section($0) }
            case .tag: true
            default: false
            }
        }
    }

    private static let mostChoices: Int = 6

    /// The word's characters, counted in Unicode scalars as a text field does.
    package let range: Range<Int>
    /// The best first. Never empty.
    package let choices: [Choice]
    /// Whether the word is one of the choices already.
    package let isWhole: Bool

    /// Nil unless the caret ends a marker that begins some name.
    ///
    /// - Parameter list: The list whose sections need no list's name before them.
    package init?(text: String, caret: Int, directory: Directory, list: UUID, tags: [String]) {
        let scalars = Array(text.unicodeScalars)
        guard caret <= scalars.count, caret == scalars.count || scalars[caret] == " " else {
            return nil
        }
        let start: Int = scalars[..<caret].lastIndex(of: " ").map { $0 + 1 } ?? 0
        let word = String(String.UnicodeScalarView(scalars[start..<caret]))
        let all: [Choice] =
            switch word.first {
            case "@": tags.map { Choice(name: "@" + $0, marker: Marker.tag($0).text) }
            case "#": Self.places(in: directory, from: list)
            default: []
            }
        let typed: [UInt8] = String(word.dropFirst()).searchFolded
        func rank(_ choice: Choice) -> Int? {
            let marker: [UInt8] = String(choice.marker.dropFirst()).searchFolded
            if marker.starts(with: typed) { return marker.count == typed.count ? 0 : 1 }
            return marker.split { "/_-".utf8.contains($0) }.contains { $0.starts(with: typed) }
                ? 2 : nil
        }
        let ranks: [Int?] = all.map(rank)
        let ranked: [Choice] = (0...2).flatMap { wanted in
            all.indices.filter { ranks[$0] == wanted }.map { all[$0] }
        }
        let found: [Choice] = ranked.prefix(3 * Self.mostChoices).filter {
            $0.leadsThere(in: directory, from: list)
        }
        guard let best = found.first else { return nil }
        range = start..<caret
        choices = Array(found.prefix(Self.mostChoices))
        isWhole = best.marker.caseFolded == word.caseFolded
    }

    private static func places(in directory: Directory, from list: UUID) -> [Choice] {
        let near: [Choice] = directory.sections(in: list).filter { !$0.isTop }.map {
            Choice(name: $0.name, marker: Marker.place($0.name).text, section: $0.id)
        }
        let others: [SectionRecord] = directory.sections.filter {
            ($0.list != list || $0.isHome) && !directory.list(holding: $0.id).isArchived
        }
        return near
            + (others.filter(\.isHome) + others.filter { !$0.isHome }).map {
                let path: [String] = directory.path(to: $0.id)
                return Choice(
                    name: path.joined(separator: " › "),
                    marker: Marker.place(path.joined(separator: "/")).text, section: $0.id)
            }
    }
}
