import CGtk

/// The modifier keys held during an event.
package struct Modifiers: OptionSet, Sendable {
    package static let shift: Modifiers = Modifiers(rawValue: GDK_SHIFT_MASK.rawValue)
    package static let control: Modifiers = Modifiers(rawValue: GDK_CONTROL_MASK.rawValue)
    package static let alt: Modifiers = Modifiers(rawValue: GDK_MOD1_MASK.rawValue)

    package let rawValue: UInt32

    package init(rawValue: UInt32) { self.rawValue = rawValue }

    init(state: guint) { self = Modifiers(rawValue: state).intersection([.shift, .control, .alt]) }
}

package struct KeyPress {
    /// GDK's name for the key, such as `Escape`, `Left`, `space` or `a`. The keypad's keys have
    /// the names of their twins, and Shift+Tab is `Tab`.
    package let name: String
    package let modifiers: Modifiers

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

package struct PointerEvent {
    package enum Kind { case press, doublePress, release, motion }

    package let kind: Kind
    package let x: Double
    package let y: Double
    /// 1 is the primary button and 3 the secondary; 0 for motion.
    package let button: Int
    package let modifiers: Modifiers
}

package struct ScrollEvent {
    /// In notches of the wheel, or fractions of them; positive is down.
    package let deltaY: Double
    package let x: Double
    package let y: Double
    package let modifiers: Modifiers

    init(_ event: GdkEventScroll) {
        (x, y, modifiers) = (event.x, event.y, Modifiers(state: event.state))
        deltaY =
            switch event.direction {
            case GDK_SCROLL_UP: -1
            case GDK_SCROLL_DOWN: 1
            case GDK_SCROLL_SMOOTH: event.delta_y
            default: 0
            }
    }
}
