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
        guard engine.outline.itemCount > 0 else { return false }
        let navigation: Navigation = Navigation(scroll: engine.scroll)
        let step: Navigation.Step = navigation.step(for: key)
        let cursor: Int = engine.selection.cursor ?? navigation.firstInView
        let section: Int = engine.outline.position(of: cursor).section
        if case .item = step, !engine.scroll.geometry.metrics(in: section).isGrid { return false }
        let column: Int = engine.selection.column ?? navigation.column(of: cursor)
        var target: Int = navigation.target(of: step, from: cursor, column: column)
        switch step {
        case .line, .item: if engine.selection.cursor == nil { target = cursor }
        case .page, .first, .last: break
        }
        engine.run { [engine] in
            if keys == .control {
                engine.selection.cursor = target
            } else {
                engine.selection.choose(target, keys: keys)
            }
            let position: Position = engine.outline.position(of: target)
            switch step {
            case .line: engine.selection.column = column
            case .item: engine.selection.column = nil
            case .page:
                engine.selection.column = column
                let distance: Int = navigation.line(of: cursor).start - engine.scroll.offset
                engine.scroll.anchor = .place(
                    .item(position),
                    distance: distance.clamped(0, engine.scroll.viewport.extent - 1))
                engine.refreshAfterScrolling(keepingAnchor: true)
            case .first, .last:
                engine.selection.column = nil
                engine.scroll.anchor = step == .first ? .start : .end
                engine.refreshAfterScrolling(keepingAnchor: true)
                if engine.slot(at: .item(position))?.frame != nil { return }
            }
            engine.reveal(.item(position), at: .nearest)
        }
        return true
    }

    /// Enter: activates the item under the cursor, which is the first in view if there was none.
    @discardableResult
    package func activate() -> Bool {
        guard let indexPath: IndexPath = placeCursor() else { return false }
        engine.source?.didSelectItem(at: indexPath)
        return true
    }

    /// Space: selects the item under the cursor as a click with these keys would. A plain Space
    /// keeps a selection that holds the cursor, and is left for the program to use too.
    @discardableResult
    package func chooseCursor(keys: SelectionKeys) -> Bool {
        guard placeCursor() != nil, let cursor: Int = engine.selection.cursor else { return false }
        if keys.isEmpty {
            engine.includeInSelection(engine.outline.position(of: cursor))
            return false
        }
        engine.edit { $0.choose(cursor, keys: keys) }
        return true
    }

    /// The Menu key: brings the cursor into view and into the selection, and returns its item.
    package func prepareContextMenu() -> IndexPath? {
        guard let indexPath: IndexPath = placeCursor() else { return nil }
        engine.scroll(to: .item(Position(indexPath)), at: .nearest)
        engine.includeInSelection(Position(indexPath))
        return engine.cursor
    }

    /// Goes to the next item whose text starts with what was typed. `time` is in milliseconds.
    @discardableResult
    package func type(_ character: Character, time: Int) -> Bool {
        guard let typeAheadText, typeAhead.add(character, time: time) else { return false }
        let outline: Outline = engine.outline
        let found: Int? = typeAhead.match(from: engine.selection.cursor, count: outline.itemCount) {
            typeAheadText(outline.position(of: $0).indexPath)
        }
        if let found {
            engine.run { [engine] in
                engine.selection.choose(found, keys: [])
                engine.reveal(.item(outline.position(of: found)), at: .nearest)
            }
        }
        return true
    }

    private func placeCursor() -> IndexPath? {
        if engine.selection.cursor == nil, engine.outline.itemCount > 0 {
            let first: Int = Navigation(scroll: engine.scroll).firstInView
            engine.edit { $0.focus(first) }
        }
        return engine.cursor
    }
}
