import Platform

/// The letters typed in quick succession in the grid, and the search for the picture they name.
struct TypedName: Sendable {
    /// After this many milliseconds, a letter starts a new name.
    private static let pause: Int = 1000

    /// These are keys of their own. A name that starts with one is typed after a slash.
    private static let reserved: String = " 0123456789pxuc[]"

    private var typed: String = ""
    private var isBegun: Bool = false
    private var lastTime: Int = 0
    private(set) var cancellation = Cancellation()

    /// Ends the last search. False for a character that is left to do something else.
    mutating func add(_ character: Character, time: Int) -> Bool {
        if abs(time - lastTime) > Self.pause { (typed, isBegun) = ("", false) }
        if !isBegun, Self.reserved.contains(character) { return false }
        (typed, isBegun) = (character == "/" ? "" : typed + character.lowercased(), true)
        lastTime = time
        cancellation.cancel()
        cancellation = Cancellation()
        return true
    }

    /// One letter, or the same one again, goes on to the next match; a longer name may stay.
    func match(from cursor: Int?, in snapshot: Snapshot, library: PhotoLibrary) async -> Tile.ID? {
        func search(_ prefix: String, from start: Int) async -> Tile.ID? {
            guard !cancellation.isCancelled else { return nil }
            let ids: IDSet = await library.ids(namedFrom: prefix)
            let tiles = snapshot.sections.lazy.flatMap(\.tiles)
            let isNamed: (Tile) -> Bool = { ids.contains($0.id) }
            return (tiles.dropFirst(start).first(where: isNamed) ?? tiles.first(where: isNamed))?.id
        }
        if typed.count > 1, let whole = await search(typed, from: cursor ?? 0) { return whole }
        guard !typed.isEmpty, typed.allSatisfy({ $0 == typed.first }) else { return nil }
        return await search(String(typed.prefix(1)), from: cursor.map { $0 + 1 } ?? 0)
    }
}
