/// What keys do to a view. Each method says whether it used the key.
@MainActor
package final class KeyboardInput {
    /// The text that typing is matched against; nil for no type-ahead.
    package var typeAheadText: ((IndexPath) -> String?)?

    private unowned let engine: CollectionEngine
    private var typeAhead: TypeAhead = TypeAhead()

    package init(engine: CollectionEngine) { self.engine = engine }

    @discardableResult
    package func move(_ key: NavigationKey, keys: SelectionKeys = []) -> Bool {
        guard let move: CursorMove = engine.navigation.move(for: key) else {
            return moveInTree(key)
        }
        engine.moveCursor(move, keys: keys)
        return true
    }

    /// Enter: chooses and activates the item under the cursor, which is the first in view if there was none.
    @discardableResult
    package func activate() -> Bool {
        guard let cursor: IndexPath = ensureCursor() else { return false }
        // Bound first, as the selection handler may change what stands there.
        let activation: (() -> Void)? = engine.source?.activation(at: cursor)
        engine.source?.didSelectItem(at: cursor)
        activation?()
        return true
    }

    /// Space: selects the item under the cursor as a click with these keys would. A plain Space
    /// keeps a selection that holds the cursor, and is left for the program to use too.
    @discardableResult
    package func chooseCursor(keys: SelectionKeys) -> Bool {
        guard let cursor: IndexPath = ensureCursor() else { return false }
        engine.changeSelection(keys.isEmpty ? .include(cursor) : .choose(cursor, keys))
        return !keys.isEmpty
    }

    /// The Menu key: brings the cursor into view and into the selection, and returns its item.
    package func prepareContextMenu() -> IndexPath? {
        guard let cursor: IndexPath = ensureCursor() else { return nil }
        engine.scroll(to: .item(Position(cursor)), at: .nearest)
        engine.changeSelection(.include(cursor))
        return engine.cursor
    }

    /// Goes to the next item whose text starts with what was typed. `time` is in milliseconds.
    @discardableResult
    package func type(_ character: Character, time: Int) -> Bool {
        guard let typeAheadText, typeAhead.add(character, time: time) else { return false }
        let navigation: Navigation = engine.navigation
        let numbering: ItemNumbering = navigation.numbering
        let found: Int? = typeAhead.match(from: navigation.cursor, count: numbering.itemCount) {
            typeAheadText(numbering.position(of: $0).indexPath)
        }
        if let found { engine.moveCursor(.toNumber(found), keys: []) }
        return true
    }

    /// The keys that point across a list.
    private func moveInTree(_ key: NavigationKey) -> Bool {
        let navigation: Navigation = engine.navigation
        guard let position: Position = navigation.start.map(navigation.numbering.position),
            engine.source?.treeRow(at: position) != nil
        else { return false }
        engine.moveCursor(.toNumber(navigation.numbering.number(of: position)), keys: .control)
        engine.perform(navigation.pointsInwards(key) ? .inwards : .outwards, at: position)
        return true
    }

    private func ensureCursor() -> IndexPath? {
        let navigation: Navigation = engine.navigation
        if navigation.cursor == nil, let start: Int = navigation.start {
            engine.changeSelection(.setCursor(navigation.numbering.position(of: start).indexPath))
        }
        return engine.cursor
    }
}
