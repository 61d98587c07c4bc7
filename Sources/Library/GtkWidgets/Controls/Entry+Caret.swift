import CGtk

// Places in an entry's text are counted in Unicode scalars.
extension Entry {
    package var caret: Int { Int(gtk_editable_get_position(opaque)) }

    /// Reports each move of the caret, by typing too.
    package func onCaretMove(_ handler: @escaping () -> Void) {
        observe("cursor-position", handler)
    }

    /// Changes the text as typing would, and leaves the caret after the change.
    package func replace(_ range: Range<Int>, with new: String) {
        var position = gint(range.lowerBound)
        gtk_editable_delete_text(opaque, position, gint(range.upperBound))
        gtk_editable_insert_text(opaque, new, -1, &position)
        gtk_editable_set_position(opaque, position)
    }

    /// Where a character is drawn, as high as the entry.
    package func bounds(ofCharacter offset: Int) -> Bounds {
        let bytes: Int = text.unicodeScalars.prefix(offset).reduce(0) { $0 + UTF8.width($1) }
        var (left, top): (gint, gint) = (0, 0)
        gtk_entry_get_layout_offsets(cast(), &left, &top)
        var place = PangoRectangle()
        pango_layout_index_to_pos(
            gtk_entry_get_layout(cast()), gtk_entry_text_index_to_layout_index(cast(), gint(bytes)),
            &place)
        let x = Int(left + place.x / PANGO_SCALE)
        return Bounds(x: max(0, min(x, allocatedWidth - 1)), y: 0, height: allocatedHeight)
    }
}
