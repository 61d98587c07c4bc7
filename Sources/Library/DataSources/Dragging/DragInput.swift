/// What a view offers to a drag that starts in it, and what it takes from one that is over it.
@MainActor
package final class DragInput {
    private typealias MakeRule = (_ ids: Any, _ isFromSameView: Bool) -> DropRule?

    /// How long a drag rests on a collapsed row before that opens.
    private static let openingSeconds: Double = 0.7

    /// Takes dragged items and the index path that they go before.
    package var moveItems: (([IndexPath], IndexPath) -> Void)?
    package var canMoveItems: (([IndexPath], IndexPath) -> Bool)?
    /// Takes a dragged section and the number that it goes before.
    package var moveSection: ((Int, Int) -> Void)?
    /// Whether items can be dragged to other programs.
    package var exportsItems: Bool = false
    /// Nil if the view takes no files.
    package var acceptsFiles: ((DropPosition) -> Bool)?
    /// The drag that began here, while it lasts.
    package private(set) var session: DragSession?

    private unowned let engine: CollectionEngine
    private var makePayload: (([IndexPath]) -> DragSession.Payload?)?
    /// By the type of the items.
    private var takers: [ObjectIdentifier: MakeRule] = [:]
    private var resting: (row: Position, seconds: Double)?

    init(engine: CollectionEngine) { self.engine = engine }

    package var draggedItems: [IndexPath] { engine.pointerStatus.draggedItems }

    // MARK: What the program allows

    package func allowDrags<Item: Identifiable>(_ item: @escaping (IndexPath) -> Item?) {
        makePayload = { paths in
            let ids: [Item.ID] = paths.compactMap { item($0)?.id }
            return ids.isEmpty
                ? nil : DragSession.Payload(itemType: ObjectIdentifier(Item.self), ids: ids)
        }
    }

    package func acceptDrops<Item: Identifiable>(
        of type: Item.Type, where accepts: @escaping (Drop<Item.ID>) -> Bool,
        perform: @escaping (Drop<Item.ID>) -> Void
    ) {
        takers[ObjectIdentifier(type)] = { ids, isFromSameView in
            guard let ids = ids as? [Item.ID] else { return nil }
            let drop: (DropPosition) -> Drop<Item.ID> = {
                Drop(ids: ids, position: $0, isFromSameView: isFromSameView)
            }
            return DropRule(
                places: .anywhere, accepts: { accepts(drop($0)) }, perform: { perform(drop($0)) })
        }
    }

    package func releaseClosures() {
        (moveItems, canMoveItems, moveSection, acceptsFiles, makePayload) = (
            nil, nil, nil, nil, nil
        )
        takers = [:]
    }

    // MARK: A drag from here

    /// Starts to drag what was pressed, if it can be dragged.
    func begin(from pressed: CellAddress?) -> Bool {
        var payload: DragSession.Payload?
        switch pressed {
        case .item(let position):
            let isOffered: Bool = makePayload?([position.indexPath]) != nil
            guard isOffered || moveItems != nil || exportsItems else { return false }
            engine.changeGesture(.dragItem(position))
            if isOffered { payload = makePayload?(draggedItems) }
        case .header(let section) where moveSection != nil:
            engine.changeGesture(.dragSection(section))
        default:
            return false
        }
        session = DragSession(
            payload: payload, origin: self, hasFiles: exportsItems && pressed?.position != nil)
        return true
    }

    func end() { session = nil }

    // MARK: A drag over here

    /// Whether the view takes this kind of drag at all. If not, a widget around it may.
    package func takes(_ session: DragSession) -> Bool { !rules(for: session).isEmpty }

    /// Shows where the drag would land, and says whether it could.
    @discardableResult
    package func move(_ session: DragSession, to point: Point) -> Bool {
        engine.changeGesture(.dragOver(DragOver(point: point, rules: rules(for: session))))
        return engine.pointerStatus.landing != nil
    }

    package func leave() {
        resting = nil
        engine.changeGesture(.dragOver(nil))
    }

    /// How a drop ends.
    package enum Outcome: Equatable {
        case refused
        case performed
        /// The caller is to fetch the names, and give them to the program.
        case awaitsFiles(DropPosition)
    }

    @discardableResult
    package func drop(_ session: DragSession, at point: Point) -> Outcome {
        move(session, to: point)
        let landing: (target: DropTarget, rule: DropRule)? = engine.pointerStatus.landing
        leave()
        guard let (target, rule) = landing else { return .refused }
        guard let perform = rule.perform else { return .awaitsFiles(target.position) }
        perform(target.position)
        return .performed
    }

    /// Opens a collapsed row of a tree once a drag has rested on it.
    func rest(seconds: Double) {
        guard let point: Point = engine.pointerStatus.dragPoint,
            let row: Position = engine.address(at: point)?.position,
            engine.source?.treeRow(at: row)?.isExpanded == false,
            !draggedItems.contains(row.indexPath)
        else {
            resting = nil
            return
        }
        let waited: Double = resting?.row == row ? (resting?.seconds ?? 0) + seconds : 0
        resting = (row, waited)
        if waited >= Self.openingSeconds { engine.perform(.toggle, at: row) }
    }

    private func rules(for session: DragSession) -> [DropRule] {
        let isOwn: Bool = session.origin === self
        var rules: [DropRule?] = [session.payload.flatMap { takers[$0.itemType]?($0.ids, isOwn) }]
        if isOwn {
            rules.append(engine.pointerStatus.draggedSection == nil ? itemMove : sectionMove)
        } else if session.hasFiles, let acceptsFiles {
            rules.append(DropRule(places: .anywhere, accepts: acceptsFiles, perform: nil))
        }
        return rules.compactMap { $0 }
    }

    /// The dragged items are read late, as an update may have moved them.
    private var itemMove: DropRule? {
        guard let moveItems else { return nil }
        return DropRule(places: .betweenItems) { [unowned self] in
            guard case .before(let next) = $0, !draggedItems.isEmpty else { return false }
            return canMoveItems?(draggedItems, next) ?? true
        } perform: { [unowned self] in
            if case .before(let next) = $0 { moveItems(draggedItems, next) }
        }
    }

    private var sectionMove: DropRule? {
        guard let moveSection else { return nil }
        return DropRule(places: .betweenSections) { [unowned self] _ in
            engine.pointerStatus.draggedSection != nil
        } perform: { [unowned self] in
            if case .before(let next) = $0, let section: Int = engine.pointerStatus.draggedSection {
                moveSection(section, next.section)
            }
        }
    }
}
