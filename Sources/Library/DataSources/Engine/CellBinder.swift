/// Keeps the cells: which shows what, and which are spare.
@MainActor
final class CellBinder {
    weak var surface: (any CollectionSurface)?
    var source: DataSource?
    private(set) var bound: [CellAddress: Slot] = [:]
    private var pools: [Slot.PoolKey: [Slot]] = [:]
    private var plan: BoxPlan = BoxPlan()

    /// The cell for `address`, configured only if it is new to it or its content changed.
    func slot(for address: CellAddress, role: Slot.Role) -> Slot? {
        let present: Slot? = bound[address]
        if let present, present.role == role, !present.isStale || isEditing(present) {
            return present
        }
        let recipe: CellRecipe? = recipe(for: address)
        let treeRow: TreeRow? = address.position.flatMap { source?.treeRow(at: $0) }
        let key: Slot.PoolKey? = recipe.map {
            Slot.PoolKey(kind: $0.kind, role: role, isTreeRow: treeRow != nil)
        }
        if let present, present.key != key { recycle(unbind(present)) }
        guard let recipe, let key else { return nil }
        let box: Int? = plan.box(for: address, role: role)
        guard
            let slot: Slot = bound[address] ?? takeSpare(key, for: box, isOdd: address.isOdd)
                ?? make(recipe, key: key, for: address)
        else { return nil }
        bound[address] = slot
        slot.box = box
        slot.address = address
        slot.isStale = false
        slot.statedSize = recipe.size
        slot.treeRow = treeRow
        slot.revision += 1
        recipe.configure(slot.cell)
        return slot
    }

    /// Unbinds the cells of all addresses but `kept`, except the one with the focus.
    func unbindAll(but kept: Set<CellAddress>) -> [Slot] {
        let focused: Slot? = surface?.focus?.slot
        let left: [Slot] = bound.compactMap {
            kept.contains($0.key) || $0.value === focused ? nil : $0.value
        }.map(unbind)
        if !left.isEmpty { plan.release(keeping: bound.values) }
        return left
    }

    /// Moves each cell to its item's new address, and returns those whose item left.
    func relocate(by remap: Remap) -> [Slot] {
        let old: [CellAddress: Slot] = bound
        var orphans: [Slot] = []
        bound = [:]
        for (address, slot) in old {
            guard let new: CellAddress = remap.address(address), bound[new] == nil else {
                slot.address = nil
                orphans.append(slot)
                continue
            }
            bound[new] = slot
            slot.address = new
            slot.isStale = slot.isStale || remap.change.isChanged(address, new)
        }
        plan.reassign(Array(bound.values), focused: surface?.focus?.slot)
        return orphans.map(unbind)
    }

    func recycle(_ slot: Slot) {
        slot.frame = nil
        slot.motion = nil
        slot.statedSize = { _ in nil }
        slot.cell.prepareForReuse()
        surface?.didRecycle(slot)
        pools[slot.key, default: []].append(slot)
    }

    func discardAll() {
        Array(bound.values).map(unbind).forEach(recycle)
        for slot in pools.values.joined() { surface?.discard(slot) }
        pools = [:]
    }

    private func unbind(_ slot: Slot) -> Slot {
        surface?.willRelease(slot)
        if let address: CellAddress = slot.address { bound[address] = nil }
        slot.address = nil
        return slot
    }

    /// A spare that is in `box` already is best. A new cell is better than one from another box,
    /// which would soon have to go back, until the spares are as many as the cells in use.
    /// One that stays odd or even need not be styled again.
    private func takeSpare(_ key: Slot.PoolKey, for box: Int?, isOdd: Bool) -> Slot? {
        let index: Int? =
            pools[key]?.lastIndex { $0.box == box && $0.isOdd == isOdd }
            ?? pools[key]?.lastIndex { $0.box == box }
        if let index { return pools[key]?.remove(at: index) }
        return pools[key, default: []].count < bound.count ? nil : pools[key]?.popLast()
    }

    /// A cell is not configured while text is typed into it, since that would replace the text.
    private func isEditing(_ slot: Slot) -> Bool {
        surface?.focus.map { $0.slot === slot && $0.isEditing } ?? false
    }

    private func make(_ recipe: CellRecipe, key: Slot.PoolKey, for address: CellAddress) -> Slot? {
        guard surface?.canShow(recipe.cellType) != false else {
            source?.part(showing: address.section).reportOnce(.notAViewCell("\(recipe.cellType)"))
            return nil
        }
        let slot: Slot = Slot(cell: recipe.make(), key: key)
        surface?.adopt(slot)
        return slot
    }

    private func recipe(for address: CellAddress) -> CellRecipe? {
        switch address {
        case .header(let section): source?.header(in: section)
        case .footer(let section): source?.footer(in: section)
        case .item(let position): source?.cell(at: position.indexPath)
        }
    }
}
