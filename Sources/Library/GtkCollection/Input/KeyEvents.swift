import CGtk

/// Turns GDK's key events into the engine's commands.
@MainActor
final class KeyEvents {
    private static let navigation: [Int32: NavigationKey] = [
        GDK_KEY_Up: .up, GDK_KEY_KP_Up: .up, GDK_KEY_Down: .down, GDK_KEY_KP_Down: .down,
        GDK_KEY_Left: .left, GDK_KEY_KP_Left: .left, GDK_KEY_Right: .right,
        GDK_KEY_KP_Right: .right,
        GDK_KEY_Page_Up: .pageUp, GDK_KEY_KP_Page_Up: .pageUp, GDK_KEY_Page_Down: .pageDown,
        GDK_KEY_KP_Page_Down: .pageDown, GDK_KEY_Home: .home, GDK_KEY_KP_Home: .home,
        GDK_KEY_End: .end, GDK_KEY_KP_End: .end,
    ]

    let input: KeyboardInput
    private let canvas: Widget
    private let engine: CollectionEngine
    private let menu: ContextMenu

    init(canvas: Widget, engine: CollectionEngine, menu: ContextMenu) {
        input = KeyboardInput(engine: engine)
        self.canvas = canvas
        self.engine = engine
        self.menu = menu
        canvas.connectEvent("key-press-event") { [weak self] in self?.press($0.cast()) ?? false }
    }

    private func press(_ pointer: UnsafeMutablePointer<GdkEventKey>) -> Bool {
        let event: GdkEventKey = pointer.pointee
        let others: guint = GDK_MOD1_MASK.rawValue | GDK_SUPER_MASK.rawValue
        guard event.state & others == 0, !canvas.isEditingInside else { return false }
        let keys: SelectionKeys = SelectionKeys(state: event.state)
        let key: Int32 = Int32(truncatingIfNeeded: gdk_keyval_to_lower(event.keyval))
        if let movement: NavigationKey = Self.navigation[key] {
            guard input.move(movement, keys: keys) else { return false }
            if !canvas.isDestroyed { canvas.focus() }
            return true
        }
        switch key {
        case GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter:
            return keys.isEmpty && canvas.hasFocus && input.activate()
        case GDK_KEY_a where keys.contains(.control) && engine.selectionMode == .multiple:
            engine.changeSelection(keys.contains(.shift) ? .select([]) : .selectAll)
            return true
        case GDK_KEY_Menu, GDK_KEY_F10:
            guard key == GDK_KEY_Menu || keys == .shift else { return false }
            guard menu.handler != nil, let indexPath: IndexPath = input.prepareContextMenu() else {
                return menu.showForBackground()
            }
            return menu.show(for: indexPath)
        default:
            // A focused control in a cell gets Enter and Space from the window, after this.
            guard canvas.hasFocus else { return false }
            if !keys.contains(.control),
                let scalar: Unicode.Scalar = Unicode.Scalar(gdk_keyval_to_unicode(event.keyval)),
                g_unichar_isprint(scalar.value) != 0,
                input.type(Character(scalar), time: Int(event.time))
            {
                return true
            }
            return key == GDK_KEY_space && input.chooseCursor(keys: keys)
        }
    }
}

extension SelectionKeys {
    init(state: guint) {
        self = []
        if state & GDK_CONTROL_MASK.rawValue != 0 { insert(.control) }
        if state & GDK_SHIFT_MASK.rawValue != 0 { insert(.shift) }
    }
}
