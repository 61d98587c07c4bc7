/// The letters typed in quick succession, and the item that they name.
struct TypeAhead {
    /// After this many milliseconds, a letter starts a new word.
    private static let pause: Int = 1000

    private var typed: String = ""
    private var lastTime: Int = 0

    /// False for a space that starts a word, which is left to select.
    mutating func add(_ character: Character, time: Int) -> Bool {
        if abs(time - lastTime) > Self.pause { typed = "" }
        if typed.isEmpty, character == " " { return false }
        typed += character.lowercased()
        lastTime = time
        return true
    }

    /// One letter, or the same one again, goes on to the next match; a longer word may stay.
    ///
    /// - Complexity: O(n) when nothing matches.
    func match(from cursor: Int?, count: Int, text: (Int) -> String?) -> Int? {
        func search(_ prefix: String, from start: Int) -> Int? {
            (0..<count).lazy.map { (start + $0) % count }.first {
                text($0)?.prefix(prefix.count).lowercased().hasPrefix(prefix) == true
            }
        }
        let isOneLetter: Bool = typed.allSatisfy { $0 == typed.first }
        let next: Int = cursor.map { $0 + 1 } ?? 0
        if typed.count > 1, let whole: Int = search(typed, from: cursor ?? 0) { return whole }
        return isOneLetter ? search(String(typed.prefix(1)), from: next) : nil
    }
}
