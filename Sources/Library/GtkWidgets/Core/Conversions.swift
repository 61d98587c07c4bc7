import CGtk

extension gboolean {
    package init(_ value: Bool) { self = value ? 1 : 0 }
}

extension UnsafeMutablePointer {
    /// The same address as whichever C type a GTK function asks for. The type is not checked.
    package func cast<Other>() -> UnsafeMutablePointer<Other> {
        UnsafeMutableRawPointer(self).cast()
    }
}

extension UnsafeMutableRawPointer {
    /// The same address as whichever C type a GTK function asks for. The type is not checked.
    package func cast<Other>() -> UnsafeMutablePointer<Other> {
        assumingMemoryBound(to: Other.self)
    }
}

/// Compares bytes: `==` takes differently composed accents for equal.
func isSameText(_ current: UnsafePointer<CChar>?, _ new: String) -> Bool {
    g_strcmp0(current, new) == 0
}
