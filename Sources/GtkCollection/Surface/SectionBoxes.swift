import CGtk
import CGtkCollection

/// The GtkListBox or GtkFlowBox of one visible section.
final class SectionBox: Widget {
    let isGrid: Bool

    init(isGrid: Bool) {
        self.isGrid = isGrid
        super.init(wrapping: rowan_box_new(gboolean(isGrid)))
    }
}

/// Puts holders in the canvas and its boxes, and moves as few of them between parents as it can.
///
/// Holders and boxes that are not needed are hidden where they are: a new parent costs a widget
/// its style and its windows.
@MainActor
final class SectionBoxes {
    typealias Entries = [(entry: Scene.Entry, holder: CellHolder)]

    private let canvas: Widget
    private var all: [SectionBox] = []
    private var bySection: [Int: SectionBox] = [:]
    /// The holders that are not spare.
    private var inUse: [ObjectIdentifier: CellHolder] = [:]

    init(canvas: Widget) { self.canvas = canvas }

    /// Gives a holder a parent if it has none, which it needs to be styled and so to be measured.
    func attach(_ holder: CellHolder, of slot: Slot) {
        guard inUse.updateValue(holder, forKey: ObjectIdentifier(holder)) == nil else { return }
        holder.setSpare(false)
        guard gtk_widget_get_parent(holder.pointer) == nil else { return }
        guard holder.isItem else { return gtk_container_add(canvas.cast(), holder.pointer) }
        move(holder, to: box(for: slot.place?.section ?? 0, isGrid: slot.role == .tile))
    }

    func detach(_ holder: CellHolder) {
        inUse[ObjectIdentifier(holder)] = nil
        holder.box = nil
        holder.removeFromParent()
    }

    /// - Parameter focused: Its box follows it to any section, as reparenting would drop the focus.
    func arrange(_ entries: Entries, focused: Slot?) {
        let wanted: Set<ObjectIdentifier> = Set(entries.map { ObjectIdentifier($0.holder) })
        for (key, holder) in inUse where !wanted.contains(key) {
            inUse[key] = nil
            holder.setSpare(true)
        }
        assignBoxes(to: entries, focused: focused)
        var frames: [ObjectIdentifier: Rect?] = [:]
        for (entry, holder) in entries {
            attach(holder, of: entry.slot)
            if holder.isItem, let section: Int = entry.slot.place?.section {
                move(holder, to: box(for: section, isGrid: entry.slot.role == .tile))
            }
            holder.setFrame(entry.frame)
            guard let key: ObjectIdentifier = holder.box.map(ObjectIdentifier.init) else {
                continue
            }
            let known: Rect? = frames[key] ?? nil
            frames[key] = .some(entry.frame.map { known?.union($0) ?? $0 } ?? known)
        }
        for box in all {
            let frame: Rect?? = frames[ObjectIdentifier(box)]
            box.setSpare(frame == nil)
            if let frame { box.setFrame(frame) }
        }
    }

    /// Gives each section the box that has most of its holders already.
    private func assignBoxes(to entries: Entries, focused: Slot?) {
        var claims: [(section: Int, box: SectionBox, weight: Int)] = []
        for (entry, holder) in entries {
            guard let section: Int = entry.slot.place?.section, let box: SectionBox = holder.box
            else { continue }
            let weight: Int = entry.slot === focused ? entries.count : 1
            if let index: Int = claims.lastIndex(where: { $0.section == section && $0.box === box })
            {
                claims[index].weight += weight
            } else {
                claims.append((section, box, weight))
            }
        }
        bySection = [:]
        for claim in claims.sorted(by: { $0.weight > $1.weight })
        where bySection[claim.section] == nil && isFree(claim.box) {
            bySection[claim.section] = claim.box
        }
    }

    private func isFree(_ box: SectionBox) -> Bool { !bySection.values.contains { $0 === box } }

    private func move(_ holder: CellHolder, to box: SectionBox) {
        guard holder.box !== box else { return }
        holder.removeFromParent()
        holder.box = box
        gtk_container_add(box.cast(), holder.pointer)
    }

    private func box(for section: Int, isGrid: Bool) -> SectionBox {
        if let box: SectionBox = bySection[section], box.isGrid == isGrid { return box }
        let box: SectionBox = all.first { $0.isGrid == isGrid && isFree($0) } ?? makeBox(isGrid)
        bySection[section] = box
        return box
    }

    private func makeBox(_ isGrid: Bool) -> SectionBox {
        let box: SectionBox = SectionBox(isGrid: isGrid)
        all.append(box)
        gtk_container_add(canvas.cast(), box.pointer)
        return box
    }
}
