import Platform

/// A word of quick add or of a search that is more than text.
enum Marker: Equatable {
    case priority(Priority)
    /// A list or a section.
    case place(String)
    case tag(String)

    init?(_ word: Substring) {
        let name: Substring = word.dropFirst()
        guard let first = name.first, let last = name.last, !"#@!".contains(first),
            !",.;:!?".contains(last)
        else { return nil }
        switch word.first {
        case "!":
            guard let priority = Priority(nameOrNumber: name), priority != .none else { return nil }
            self = .priority(priority)
        case "#" where !name.allSatisfy { $0.isNumber || $0.isPunctuation }:
            self = .place(String(name))
        case "@": self = .tag(String(name))
        default: return nil
        }
    }

    /// The marker as it is typed.
    var text: String {
        switch self {
        case .priority(let priority): "!" + priority.name
        case .place(let name): "#" + Self.word(for: name)
        case .tag(let name): "@" + Self.word(for: name)
        }
    }

    /// This marker once the tag or list `old` is called `new`; nil if it names something else.
    func renaming(_ old: Marker, to new: Marker) -> Marker? {
        func means(_ typed: String, _ name: String) -> Bool {
            !Self.matches(of: typed, among: [name], by: { $0 }).isEmpty
        }
        switch (self, old, new) {
        case (.tag(let typed), .tag(let name), _): return means(typed, name) ? new : nil
        case (.place(let typed), .place(let name), .place(let newName)):
            if means(typed, name) { return new }
            return Self.splits(of: typed).first { means($0.list, name) }
                .map { .place(newName + "/" + $0.section) }
        default: return nil
        }
    }

    /// A name as one word.
    static func word(for name: String) -> String { String(name.map { $0.isWhitespace ? "_" : $0 }) }

    /// Those that have the name, in any letter case. Failing that, `_` or `-` may stand for a space.
    static func matches<Item>(of marker: String, among items: [Item], by name: (Item) -> String)
        -> [Item]
    {
        func spaced(_ text: String) -> String {
            String(text.map { $0 == "_" || $0 == "-" ? " " : $0 })
        }
        let wanted: String = marker.caseFolded
        let names: [String] = items.map { name($0).caseFolded }
        let exact: [Int] = names.indices.filter { names[$0] == wanted }
        guard exact.isEmpty else { return exact.map { items[$0] } }
        let loose: String = spaced(wanted)
        return names.indices.filter { names[$0].contains(" ") && spaced(names[$0]) == loose }
            .map { items[$0] }
    }

    /// The ways to read a marker as `List/Section`.
    static func splits(of marker: String) -> [(list: String, section: String)] {
        marker.indices.lazy.filter { marker[$0] == "/" }.prefix(10)
            .map { (String(marker[..<$0]), String(marker[$0...].dropFirst())) }
            .filter { !$0.isEmpty && !$1.isEmpty }
    }
}
