import CGtk

extension Widget {
    /// The height that the widget would like, margins included.
    package var naturalHeight: Int {
        var height: gint = 0
        gtk_widget_get_preferred_height(pointer, nil, &height)
        return Int(height)
    }

    /// Whether the pointer is over the widget or something inside it.
    package var containsPointer: Bool {
        guard isOnScreen, let seat = gdk_display_get_default_seat(gtk_widget_get_display(pointer)),
            let surface = gdk_device_get_window_at_position(gdk_seat_get_pointer(seat), nil, nil)
        else { return false }
        var owner: gpointer?
        gdk_window_get_user_data(surface, &owner)
        return owner.map {
            $0 == gpointer(pointer) || gtk_widget_is_ancestor($0.cast(), pointer) != 0
        } ?? false
    }
}
