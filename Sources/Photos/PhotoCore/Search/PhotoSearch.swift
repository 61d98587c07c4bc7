import PhotoMedia
import Platform

/// A search as it is typed: plain words, and words such as `rating:4` that name a facet. The
/// filter bar shows and changes the same words.
package struct PhotoSearch: Equatable, Sendable {
    package enum Facet: String, CaseIterable, Sendable {
        case rating, flag, label, tag
        case kind = "is"
    }

    private var words: [String] = []

    /// A facet's value may stand in quotes, as in `tag:"New York"`.
    package init(_ text: String) {
        var rest: Substring = text.drop(while: \.isWhitespace)
        while !rest.isEmpty {
            var word: Substring = rest.prefix { !$0.isWhitespace }
            if let (facet, value) = Self.parts(of: String(word)),
                value != nil || word.hasSuffix("\""),
                rest.dropFirst(facet.rawValue.count + 1).first == "\""
            {
                let inside: Substring = rest.dropFirst(facet.rawValue.count + 2).prefix {
                    $0 != "\""
                }
                word = rest.prefix(facet.rawValue.count + inside.count + 3)
            }
            words.append(String(word))
            rest = rest[word.endIndex...].drop(while: \.isWhitespace)
        }
    }

    package var text: String { words.joined(separator: " ") }

    /// The first value that it has for a facet, in lower case. Setting it replaces them all.
    package subscript(facet: Facet) -> String? {
        get { words.compactMap(Self.parts).first { $0.facet == facet }?.value }
        set {
            words.removeAll { Self.parts(of: $0)?.facet == facet }
            if let newValue { words.append(facet.rawValue + ":" + newValue) }
        }
    }

    /// A facet whose value is still to be typed keeps everything.
    var terms: [SearchTerm] {
        words.compactMap { word in
            guard let (facet, value) = Self.parts(of: word) else { return .word(word) }
            return value.map { SearchTerm(facet, $0) ?? .word(word) }
        }
    }

    private static func parts(of word: String) -> (facet: Facet, value: String?)? {
        let name: Substring = word.prefix { $0 != ":" }
        guard name.count < word.count, let facet = Facet(rawValue: name.lowercased()) else {
            return nil
        }
        return (
            facet, word.dropFirst(name.count + 1).filter { $0 != "\"" }.lowercased().unlessBlank
        )
    }
}

extension PhotoSearch.Facet {
    package var title: String {
        switch self {
        case .rating: tr("Stars")
        case .flag: tr("Flag")
        case .label: tr("Label")
        case .tag: tr("Tag")
        case .kind: tr("Kind")
        }
    }

    /// What the filter bar offers. The first keeps everything.
    package var choices: [(title: String, value: String?)] {
        switch self {
        case .rating:
            [(tr("Any Stars"), nil), (tr("No Stars"), "none")]
                + (1...4).map { (trn("%d+ Star", "%d+ Stars", $0), String($0)) } + [
                    (tr("5 Stars"), "5")
                ]
        case .flag:
            [
                (tr("Any Flag"), nil), (tr("Picked"), "pick"), (tr("Rejected"), "reject"),
                (tr("Kept"), "kept"), (tr("No Flag"), "none"),
            ]
        case .label:
            [(tr("Any Label"), nil)] + ColourLabel.allCases.map { ($0.title, $0.rawValue) } + [
                (tr("No Label"), "none")
            ]
        case .kind:
            [
                (tr("Any Kind"), nil), (tr("Pictures"), "picture"), (tr("RAW Files"), "raw"),
                (tr("Videos"), "video"), (tr("Live Photos"), "live"),
            ]
        case .tag: []
        }
    }
}
