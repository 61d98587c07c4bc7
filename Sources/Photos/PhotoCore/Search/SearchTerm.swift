import PhotoMedia
import Platform

/// One condition that a picture must meet.
package enum SearchTerm: Hashable, Sendable {
    package enum Kind: String, Sendable { case picture, raw, video, live }

    case word(String)
    case kind(Kind)
    case rating(ClosedRange<Int>)
    case flag(oneOf: Set<Marks.Flag?>)
    case label(String?)
    /// These levels, one after another, anywhere in a tag.
    case levels(Tag)
    /// This tag, or one within it.
    case tag(Tag)

    private static let flags: [String: Set<Marks.Flag?>] = [
        "pick": [.pick], "reject": [.reject], "none": [nil], "kept": [nil, .pick],
    ]

    /// Nil for a value that the facet can't have.
    init?(_ facet: PhotoSearch.Facet, _ value: String) {
        let term: SearchTerm? =
            switch facet {
            case .rating where value == "none": .rating(0...0)
            case .rating: Int(value).flatMap { (0...5).contains($0) ? .rating($0...5) : nil }
            case .flag: Self.flags[value].map { .flag(oneOf: $0) }
            case .label: .label(value == "none" ? nil : value)
            case .tag: Tag(value).map(SearchTerm.levels)
            case .kind: Kind(rawValue: value).map(SearchTerm.kind)
            }
        guard let term else { return nil }
        self = term
    }

    /// False for a term that is not about marks.
    func holds(for marks: Marks) -> Bool {
        func framed(_ tag: Tag) -> [UInt8] { "/\(tag)/".searchFolded }
        return switch self {
        case .word, .kind: false
        case .rating(let stars): stars.contains(marks.rating)
        case .flag(let flags): flags.contains(marks.flag)
        case .label(let label): marks.label?.searchFolded == label?.searchFolded
        case .levels(let part):
            marks.tags.contains { framed($0).firstRange(of: framed(part)) != nil }
        case .tag(let tag): marks.tags.contains { $0.isWithin(tag) }
        }
    }
}
