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
@MainActor
final class SectionBoxes {
    private let canvas: Widget
    private var boxes: [Int: SectionBox] = [:]
    /// Every box in the canvas, also those that hold only fading cells.
    private var placed: [SectionBox] = []
    private var spare: [SectionBox] = []
    private var parented: [ObjectIdentifier: CellHolder] = [:]

    init(canvas: Widget) { self.canvas = canvas }

    /// Gives a holder a parent if it has none, which it needs to be styled and so to be measured.
    func attach(_ holder: CellHolder, of slot: Slot) {
        guard parented.updateValue(holder, forKey: ObjectIdentifier(holder)) == nil else { return }
        guard holder.isItem else { return gtk_container_add(canvas.cast(), holder.pointer) }
        move(holder, to: box(for: slot.place?.section ?? 0, isGrid: slot.role == .tile))
    }

    func detach(_ holder: CellHolder) {
        guard parented.removeValue(forKey: ObjectIdentifier(holder)) != nil else { return }
        holder.box = nil
        holder.removeFromParent()
    }

    /// - Parameter focused: Its box follows it to any section, as reparenting would drop the focus.
    func arrange(_ entries: [(entry: Scene.Entry, holder: CellHolder)], focused: Slot?) {
        let wanted: Set<ObjectIdentifier> = Set(entries.map { ObjectIdentifier($0.holder) })
        for (key, holder) in parented where !wanted.contains(key) { detach(holder) }
        boxes = [:]
        for slot in [focused].compactMap(\.self) + entries.map(\.entry.slot) {
            guard let section: Int = slot.place?.section, boxes[section] == nil,
                let box: SectionBox = slot.holder?.box,
                !boxes.values.contains(where: { $0 === box })
            else { continue }
            boxes[section] = box
        }
        var frames: [ObjectIdentifier: Rect] = [:]
        for (entry, holder) in entries {
            attach(holder, of: entry.slot)
            if holder.isItem, let section: Int = entry.slot.place?.section {
                move(holder, to: box(for: section, isGrid: entry.slot.role == .tile))
            }
            if let box: SectionBox = holder.box, let frame: Rect = entry.frame {
                frames[ObjectIdentifier(box)] = frames[ObjectIdentifier(box)]?.union(frame) ?? frame
            }
        }
        for (entry, holder) in entries {
            let origin: Rect? = holder.box.flatMap { frames[ObjectIdentifier($0)] }
            holder.setFrame(entry.frame?.moved(x: -(origin?.x ?? 0), y: -(origin?.y ?? 0)))
        }
        let used: Set<ObjectIdentifier> = Set(
            entries.compactMap { $0.holder.box.map(ObjectIdentifier.init) })
        for box in placed {
            if used.contains(ObjectIdentifier(box)) {
                box.setFrame(frames[ObjectIdentifier(box)])
                rowan_box_sort(box.pointer)
            } else {
                box.removeFromParent()
                spare.append(box)
            }
        }
        placed.removeAll { !used.contains(ObjectIdentifier($0)) }
    }

    private func move(_ holder: CellHolder, to box: SectionBox) {
        guard holder.box !== box else { return }
        holder.removeFromParent()
        holder.box = box
        gtk_container_add(box.cast(), holder.pointer)
    }

    private func box(for section: Int, isGrid: Bool) -> SectionBox {
        if let box: SectionBox = boxes[section], box.isGrid == isGrid { return box }
        let box: SectionBox =
            spare.lastIndex { $0.isGrid == isGrid }.map { spare.remove(at: $0) }
            ?? SectionBox(isGrid: isGrid)
        gtk_container_add(canvas.cast(), box.pointer)
        placed.append(box)
        boxes[section] = box
        return box
    }
}
