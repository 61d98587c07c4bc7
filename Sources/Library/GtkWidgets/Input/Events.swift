import CGtk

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
