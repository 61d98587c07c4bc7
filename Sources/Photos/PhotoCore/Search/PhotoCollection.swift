import PhotoMedia
import Platform

/// A search that the user has given a name.
package struct SavedPhotoSearch: Hashable, Sendable {
    package let name: String
    package let text: String
}

/// Those of the library's pictures that have something in common.
package enum PhotoCollection: Hashable, Sendable {
    case picks
    /// An album too.
    case tag(Tag)
    case search(SavedPhotoSearch)

    package var title: String {
        switch self {
        case .picks: tr("Picks")
        case .tag(let tag): tag.name
        case .search(let search): search.name
        }
    }

    /// What puts a picture into it.
    package var entry: MarkEdit? {
        switch self {
        case .picks: .flag(.pick)
        case .tag(let tag): .tag(tag)
        case .search: nil
        }
    }

    /// Words that find about the same.
    var searchText: String {
        switch self {
        case .picks: "flag:pick"
        case .tag(let tag): "tag:\"\(tag)\""
        case .search(let search): search.text
        }
    }

    var terms: [SearchTerm] {
        switch self {
        case .picks: [.flag(oneOf: [.pick])]
        case .tag(let tag): [.tag(tag)]
        case .search(let search): PhotoSearch(search.text).terms
        }
    }
}
