import CGtk

/// A choice from a short list of texts.
package final class ComboBox: Widget {
    package var changeHandler: ((_ index: Int) -> Void)?

    package init(_ choices: [String], name: String) {
        super.init(wrapping: gtk_combo_box_text_new())
        accessibleName = name
        for choice in choices { gtk_combo_box_text_append_text(cast(), choice) }
        // A long choice must not widen the window.
        let cells: UnsafeMutablePointer<GList>? = gtk_cell_layout_get_cells(opaque)
        if let cell = cells?.pointee.data {
            Object(taking: g_object_ref(cell)).set(
                "ellipsize", to: .number(Int(PANGO_ELLIPSIZE_END.rawValue)))
        }
        g_list_free(cells)
        connect("changed") { [weak self] in
            if let self, !isBeingSet, let selectedIndex { changeHandler?(selectedIndex) }
        }
    }

    package var selectedIndex: Int? {
        get {
            let index: Int = Int(gtk_combo_box_get_active(cast()))
            return index < 0 ? nil : index
        }
        set { setting { gtk_combo_box_set_active(cast(), gint(newValue ?? -1)) } }
    }

    override func didDestroy() { changeHandler = nil }
}
