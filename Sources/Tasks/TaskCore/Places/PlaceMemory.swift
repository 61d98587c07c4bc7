import FoundationEssentials
import Platform

/// Keeps in the user's settings the last place, and how each place was left.
package struct PlaceMemory {
    /// The first task in view, and the pixels from the top of the view to its row. On a board, the
    /// first section in view, and the pixels from the view's side.
    package struct Position: Equatable, Sendable {
        package let id: UUID
        package let offset: Int

        package init(id: UUID, offset: Int) {
            self.id = id
            self.offset = offset
        }
    }

    private let settings: Settings

    package init(_ settings: Settings) { self.settings = settings }

    package var lastPlace: Place {
        get { settings[string: "place"].flatMap(Place.init(text:)) ?? .defaultList }
        nonmutating set { settings[string: "place"] = newValue.text }
    }

    /// A place as it was left. All searches that leave their place share one look.
    package func options(for place: Place, search: String = "", today: Day) -> ViewOptions {
        var options = ViewOptions(place: place, search: search, today: today)
        let key: (String) -> String = keys(for: options)
        options.grouping =
            settings[string: key("grouping")].flatMap(Grouping.init) ?? options.grouping
        options.showsDone = settings[bool: key("show-done")] ?? options.showsDone
        options.showsLater = settings[bool: key("show-later")] ?? options.showsLater
        options.isBoard = settings[bool: key("board")] ?? false
        options.collapsed = Set(settings[strings: key("collapsed")].compactMap(GroupID.init(text:)))
        options.folded = Set(settings[strings: key("folded")].compactMap(UUID.init(uuidString:)))
        return options
    }

    package func remember(_ options: ViewOptions) {
        let usual = ViewOptions(place: options.place, search: options.search, today: options.today)
        let key: (String) -> String = keys(for: options)
        func unusual<Value: Equatable>(_ value: KeyPath<ViewOptions, Value>) -> Value? {
            options[keyPath: value] == usual[keyPath: value] ? nil : options[keyPath: value]
        }
        settings[string: key("grouping")] = unusual(\.grouping)?.rawValue
        settings[bool: key("show-done")] = unusual(\.showsDone)
        settings[bool: key("show-later")] = unusual(\.showsLater)
        settings[bool: key("board")] = unusual(\.isBoard)
        settings[strings: key("collapsed")] = options.collapsed.map(\.text).sorted()
        settings[strings: key("folded")] = options.folded.map(\.text).sorted()
    }

    /// Nil for the top.
    package func position(in place: Place) -> Position? {
        let parts: [String] = settings[strings: key("position", of: place)]
        guard parts.count == 2, let id = UUID(uuidString: parts[0]), let offset = Int16(parts[1])
        else { return nil }
        return Position(id: id, offset: Int(offset))
    }

    package func remember(_ position: Position?, in place: Place) {
        settings[strings: key("position", of: place)] =
            position.map { [$0.id.text, String($0.offset)] } ?? []
    }

    private func keys(for options: ViewOptions) -> (String) -> String {
        { options.isSearchingAll ? "search:" + $0 : key($0, of: options.place) }
    }

    /// The default list's keys have no prefix. A tag's name could hold what a key can't.
    private func key(_ name: String, of place: Place) -> String {
        switch place {
        case .defaultList: name
        case .tag(let tag): "tag:\(UUID(naming: "@" + tag).text):\(name)"
        default: "\(place.text):\(name)"
        }
    }
}
