import Platform

/// The places behind and ahead of the one on show, and where the user left each.
package struct PlaceHistory {
    /// A folder is one place with or without its subfolders, and another behind an opened file.
    private struct Key: Hashable {
        let folder: BytePath?
        let isByFile: Bool
        let collection: PhotoCollection?
    }

    private struct Step: Equatable {
        var visit: PlaceVisit
        let bookmark: Bookmark?
    }

    private static let limit: Int = 100

    private(set) var current: PlaceVisit?
    private var behind: [Step] = []
    private var ahead: [Step] = []
    private var bookmarks: [Key: Bookmark] = [:]

    package var canGoBack: Bool { !behind.isEmpty }
    package var canGoForward: Bool { !ahead.isEmpty }

    subscript(visit: PlaceVisit) -> Bookmark? {
        get { bookmarks[Self.key(of: visit)] }
        set { bookmarks[Self.key(of: visit)] = newValue }
    }

    mutating func go(to visit: PlaceVisit) {
        if current.map(Self.key) != Self.key(of: visit) { addStep() }
        current = visit
    }

    /// Makes the present position one to come back to.
    mutating func addStep() {
        guard let here else { return }
        if behind.last != here { behind = (behind + [here]).suffix(Self.limit) }
        ahead = []
    }

    mutating func goBack() {
        guard let here, let step: Step = behind.popLast() else { return }
        ahead.append(here)
        (current, self[step.visit]) = (step.visit, step.bookmark)
    }

    mutating func goForward() {
        guard let here, let step: Step = ahead.popLast() else { return }
        behind.append(here)
        (current, self[step.visit]) = (step.visit, step.bookmark)
    }

    mutating func follow(_ moves: FolderMoves) {
        current?.follow(moves)
        for index in behind.indices { behind[index].visit.follow(moves) }
        for index in ahead.indices { ahead[index].visit.follow(moves) }
        bookmarks = Dictionary(
            bookmarks.map {
                (
                    Key(
                        folder: $0.folder.map(moves.apply), isByFile: $0.isByFile,
                        collection: $0.collection), $1
                )
            }
        ) { first, _ in first }
    }

    private var here: Step? { current.map { Step(visit: $0, bookmark: self[$0]) } }

    private static func key(of visit: PlaceVisit) -> Key {
        Key(
            folder: visit.place.folder, isByFile: visit.picture != nil,
            collection: visit.place.collection)
    }
}
