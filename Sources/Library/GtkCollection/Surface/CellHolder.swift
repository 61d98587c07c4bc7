import CGtk
import CGtkCollection

/// The widget around a cell's content: a list row, a flow-box child, or a header's or footer's bin.
final class CellHolder: Widget {
    private(set) weak var slot: Slot?
    let isItem: Bool
    /// Nil unless it holds the rows of a tree.
    let expander: Expander?
    private let content: Widget
    private var revision: Int = 0
    private var isHovered: Bool = false
    private var stripe: String?

    init(slot: Slot, content: Widget) {
        self.slot = slot
        self.content = content
        isItem = slot.role == .row || slot.role == .tile
        expander = slot.isTreeRow ? Expander() : nil
        super.init(
            wrapping: isItem ? rowan_item_new(gboolean(slot.role == .tile)) : gtk_event_box_new())
        if !isItem { setStyleClass(slot.role == .header ? "section-header" : "section-footer") }
        guard let expander else {
            gtk_container_add(cast(), content.pointer)
            return
        }
        setStyleClass("tree-row")
        let line = Box(.horizontal, spacing: 4, [expander.button])
        gtk_box_pack_start(line.cast(), content.pointer, 1, 1, 0)
        withExtendedLifetime(line) { gtk_container_add(cast(), line.pointer) }
    }

    func setName(_ name: String?) { if isItem { rowan_item_set_name(pointer, name) } }

    func setKeepsPixels(_ keeps: Bool) {
        if isItem { rowan_item_set_live(pointer, gboolean(!keeps)) }
    }

    /// Gives an item the class `odd` or `even`, or with `isMarked` off neither.
    func markStripe(_ isMarked: Bool) {
        let new: String? = isMarked && isItem ? (slot?.isOdd == true ? "odd" : "even") : nil
        guard new != stripe else { return }
        if let stripe { setStyleClass(stripe, false) }
        if let new { setStyleClass(new) }
        stripe = new
    }

    func extent(breadth: Int, isVertical: Bool) -> Int {
        var natural: gint = 0
        if let row: TreeRow = slot?.treeRow { expander?.show(row) }
        if !hasStyleClass("self-sizing") {
            setStyleClass("self-sizing")
            // GTK would keep the old size until it next validates styles.
            gtk_widget_queue_resize(pointer)
        }
        if isVertical {
            let width: gint = gint(max(breadth, minimumWidth))
            gtk_widget_get_preferred_height_for_width(pointer, width, nil, &natural)
        } else {
            gtk_widget_get_preferred_width(pointer, nil, &natural)
        }
        return Int(natural)
    }

    func update(_ entry: DisplayList.Entry, itemCount: Int, viewHasFocus: Bool) {
        let slot: Slot = entry.slot
        rowan_child_set_opacity(pointer, entry.opacity)
        guard isItem else { return setStyleClass("stuck", slot.isStuck) }
        let isFocused: Bool = slot.isCursor && slot.address != nil && viewHasFocus
        rowan_item_set_number(pointer, gint64(slot.number), gint64(itemCount))
        if revision != slot.revision {
            revision = slot.revision
            setName(slot.viewCell.accessibleName)
            if let row: TreeRow = slot.treeRow {
                expander?.show(row)
                rowan_item_set_level(
                    pointer, gint(row.depth + 1), gboolean(row.isExpanded != nil),
                    gboolean(row.isExpanded == true))
            }
        }
        if expander != nil { rowan_item_set_selectable(pointer, gboolean(slot.isSelectable)) }
        rowan_item_set_state(pointer, gboolean(slot.isSelected), gboolean(isFocused))
        guard isHovered != slot.isHovered else { return }
        isHovered = slot.isHovered
        if isHovered {
            gtk_widget_set_state_flags(pointer, GTK_STATE_FLAG_PRELIGHT, 0)
        } else {
            gtk_widget_unset_state_flags(pointer, GTK_STATE_FLAG_PRELIGHT)
        }
    }

    /// Tab within the cell; false if it has no further control.
    func moveFocus(_ direction: GtkDirectionType) -> Bool {
        gtk_widget_child_focus(content.pointer, direction) != 0
    }
}

extension Slot {
    /// The engine makes no cell that the surface can't show.
    var viewCell: CollectionViewCell {
        unsafeDowncast(cell as AnyObject, to: CollectionViewCell.self)
    }

    var holder: CellHolder? { viewCell.holder }
}
