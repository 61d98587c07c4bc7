import CGtk
import CGtkCollection

/// The GtkListBox or GtkFlowBox of one visible section.
final class SectionBox: Widget {
    init(isGrid: Bool) { super.init(wrapping: rowan_box_new(gboolean(isGrid))) }
}

/// Puts holders in the canvas, and in the boxes that the engine names.
///
/// Holders and boxes that are not needed are hidden where they are: a new parent costs a widget
/// its style and its windows.
@MainActor
final class SectionBoxes {
    typealias Entries = [(entry: DisplayList.Entry, holder: CellHolder)]

    private let canvas: Widget
    private var boxes: [Int: SectionBox] = [:]
    /// The holders that are not spare.
    private var inUse: [ObjectIdentifier: CellHolder] = [:]

    init(canvas: Widget) { self.canvas = canvas }

    /// Gives a holder its parent, which it needs to be styled and so to be measured.
    func attach(_ holder: CellHolder, of slot: Slot) {
        if inUse.updateValue(holder, forKey: ObjectIdentifier(holder)) == nil {
            holder.setSpare(false)
        }
        let parent: Widget = slot.box.map { box($0, isGrid: slot.role == .tile) } ?? canvas
        if gtk_widget_get_parent(holder.pointer) != parent.pointer {
            holder.removeFromParent()
            gtk_container_add(parent.cast(), holder.pointer)
        }
    }

    func detach(_ holder: CellHolder) {
        inUse[ObjectIdentifier(holder)] = nil
        holder.removeFromParent()
    }

    func arrange(_ entries: Entries) {
        let wanted: Set<ObjectIdentifier> = Set(entries.map { ObjectIdentifier($0.holder) })
        for (key, holder) in inUse where !wanted.contains(key) {
            inUse[key] = nil
            holder.setSpare(true)
        }
        // A box whose cells are all out of view has a frame of nil.
        var frames: [Int: Rect?] = [:]
        for (entry, holder) in entries {
            attach(holder, of: entry.slot)
            holder.setFrame(entry.frame)
            guard let number: Int = entry.slot.box else { continue }
            let known: Rect? = frames[number] ?? nil
            frames[number] = .some(entry.frame.map { known?.union($0) ?? $0 } ?? known)
        }
        for (number, box) in boxes {
            box.setSpare(frames[number] == nil)
            if let frame: Rect? = frames[number] { box.setFrame(frame) }
        }
    }

    private func box(_ number: Int, isGrid: Bool) -> SectionBox {
        if let box: SectionBox = boxes[number] { return box }
        let box: SectionBox = SectionBox(isGrid: isGrid)
        boxes[number] = box
        gtk_container_add(canvas.cast(), box.pointer)
        return box
    }
}
