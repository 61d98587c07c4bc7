import CGtk

extension gboolean {
    package init(_ value: Bool) { self = value ? 1 : 0 }
}

extension UnsafeMutablePointer {
    /// The same address as whichever C type a GTK function asks for.
    package func cast<Other>() -> UnsafeMutablePointer<Other> {
        UnsafeMutableRawPointer(self).cast()
    }
}

extension UnsafeMutableRawPointer {
    /// The same address as whichever C type a GTK function asks for. Where that is a class of
    /// GObject's, a debug build checks it.
    package func cast<Other>() -> UnsafeMutablePointer<Other> {
        assert(mayPoint(to: Other.self), "This object is no \(Other.self).")
        return assumingMemoryBound(to: Other.self)
    }

    /// Swift imports the class GtkLabel as the struct `_GtkLabel`, so the name leads to the class.
    /// Plain structs such as events, and classes not yet in use, can't be checked.
    private func mayPoint(to cType: Any.Type) -> Bool {
        let name: Substring = String(describing: cType).drop { $0 == "_" }
        let type: GType = g_type_from_name(String(name))
        guard type != 0, g_type_is_a(type, g_object_get_type()) != 0 else { return true }
        return g_type_check_instance_is_a(assumingMemoryBound(to: GTypeInstance.self), type) != 0
    }
}

/// Compares bytes: `==` takes differently composed accents for equal.
func isSameText(_ current: UnsafePointer<CChar>?, _ new: String) -> Bool {
    g_strcmp0(current, new) == 0
}
