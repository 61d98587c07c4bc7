import CGtk

/// The modifier keys held during an event.
public struct Modifiers: OptionSet, Sendable {
    /// Shift.
    public static let shift = Modifiers(rawValue: GDK_SHIFT_MASK.rawValue)
    /// Ctrl.
    public static let control = Modifiers(rawValue: GDK_CONTROL_MASK.rawValue)
    /// Alt.
    public static let alt = Modifiers(rawValue: GDK_MOD1_MASK.rawValue)

    /// GDK's bits for the keys.
    public let rawValue: UInt32

    /// Makes a set from GDK's bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    init(state: guint) { self = Modifiers(rawValue: state).intersection([.shift, .control, .alt]) }
}

/// A key that went down.
public struct KeyPress: Equatable, Sendable {
    /// GDK's name for the key, such as `Escape`, `Left`, `space` or `a`. A letter is in lower case,
    /// the keypad's keys have the names of their twins, and Shift+Tab is `Tab`.
    public let name: String
    /// The keys held with it.
    public let modifiers: Modifiers

    init(_ event: GdkEventKey) {
        let own: String =
            gdk_keyval_name(gdk_keyval_to_lower(event.keyval)).map { String(cString: $0) } ?? ""
        name =
            switch own {
            case "KP_Enter", "ISO_Enter": "Return"
            case "ISO_Left_Tab": "Tab"
            case "KP_Add": "plus"
            case "KP_Subtract": "minus"
            default: own.hasPrefix("KP_") ? String(own.dropFirst(3)) : own
            }
        modifiers = Modifiers(state: event.state)
    }
}
