/// Which box holds each visible section's cells. Boxes are known by number, and are used again.
///
/// A cell that changes its box loses its style and its windows, so as few do as can be.
@MainActor
struct BoxPlan {
    private struct Tenant: Hashable {
        let section: Int
        let role: Slot.Role
    }

    /// By box: whether it takes rows or tiles.
    private var roles: [Slot.Role] = []
    private var boxes: [Tenant: Int] = [:]

    /// The box for the cell of `address`; nil for a header or footer, which stands in none.
    mutating func box(for address: CellAddress, role: Slot.Role) -> Int? {
        guard let section: Int = address.position?.section else { return nil }
        let tenant: Tenant = Tenant(section: section, role: role)
        if let box: Int = boxes[tenant] { return box }
        let box: Int = roles.indices.first { roles[$0] == role && isFree($0) } ?? roles.count
        if box == roles.count { roles.append(role) }
        boxes[tenant] = box
        return box
    }

    /// Frees the boxes that hold none of `slots`.
    mutating func release(keeping slots: some Sequence<Slot>) {
        let used: Set<Int> = Set(slots.compactMap(\.box))
        boxes = boxes.filter { used.contains($0.value) }
    }

    /// After an update, gives each section the box that has most of its cells already.
    ///
    /// - Parameter focused: Its box follows it to any section, as a new one would drop the focus.
    mutating func reassign(_ slots: [Slot], focused: Slot?) {
        var votes: [Tenant: [Int: Int]] = [:]
        for slot in slots {
            guard let section: Int = slot.address?.section, let box: Int = slot.box else {
                continue
            }
            votes[Tenant(section: section, role: slot.role), default: [:]][box, default: 0] +=
                slot === focused ? slots.count : 1
        }
        let claims: [(tenant: Tenant, box: Int, weight: Int)] = votes.flatMap { tenant, weights in
            weights.map { (tenant, $0.key, $0.value) }
        }
        boxes = [:]
        for claim in claims.sorted(by: { ($1.weight, $0.box) < ($0.weight, $1.box) })
        where boxes[claim.tenant] == nil && isFree(claim.box) {
            boxes[claim.tenant] = claim.box
        }
        for slot in slots { slot.box = slot.address.flatMap { box(for: $0, role: slot.role) } }
    }

    private func isFree(_ box: Int) -> Bool { !boxes.values.contains(box) }
}
