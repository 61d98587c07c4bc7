import PhotoMedia
import Platform

/// What a field for tags or albums offers while the user types.
package struct TagChoices {
    package struct Choice: Equatable {
        /// Without the level that all albums have.
        package let title: String
        /// Whether all the pictures have it, so that choosing it takes it off.
        package let isOn: Bool
        package let edit: MarkEdit
    }

    private let isOfAlbums: Bool
    private let all: [(tag: Tag, choice: Choice)]
    private let search: NameSearch

    /// - Parameter present: The tags that all the pictures have. They come first.
    package init(known: [Tag], present: [Tag], ofAlbums: Bool) {
        let keys = Set(present.map(\.key))
        isOfAlbums = ofAlbums
        all = (present + known).uniqued(by: \.key).filter {
            ofAlbums ? $0.isAlbum : !$0.isWithin(.albums)
        }.map { tag in
            let isOn: Bool = keys.contains(tag.key)
            return (
                tag, Choice(title: tag.typedName, isOn: isOn, edit: isOn ? .untag(tag) : .tag(tag))
            )
        }
        search = NameSearch(all.map(\.choice.title))
    }

    package func choices(for typed: String) -> [Choice] {
        search.matches(typed).map { all[$0].choice }
    }

    /// What Enter does with the text alone. It takes the spelling of a tag that is known.
    package func edit(for typed: String) -> MarkEdit? {
        guard let tag = Tag(typed: typed, isAlbum: isOfAlbums) else { return nil }
        return .tag(all.first { $0.tag.key == tag.key }?.tag ?? tag)
    }
}
