import CGtk

/// A window's shortcuts. The focused widget sees a key first, so that Delete, Ctrl+C or a plain
/// letter still edits text in a field.
@MainActor
package final class Shortcuts {
    private let group: Object = Object(taking: gtk_accel_group_new())
    private let heldKeys: HeldKeys
    private var actions: [Action] = []
    private var actionsByKey: [[UInt32]: [Action]] = [:]

    /// The shortcuts last as long as the window does, and their handlers no longer.
    package init(for window: Window) {
        heldKeys = HeldKeys(for: window)
        gtk_window_add_accel_group(window.cast(), group.cast())
        let top: UnsafeMutablePointer<GtkWindow> = window.cast()
        window.connectEvent("key-press-event") { event in
            _ =
                gtk_window_propagate_key_event(top, event.cast()) != 0
                || gtk_window_activate_key(top, event.cast()) != 0
                || gtk_bindings_activate_event(top.cast(), event.cast()) != 0
            return true
        }
        window.onDestroy { [self] in
            for action in actions { action.handler = nil }
        }
    }

    /// Of several actions with one shortcut, the first that is enabled gets it.
    package func add(_ action: Action) {
        actions.append(action)
        for shortcut in action.shortcuts {
            var key: guint = 0
            var modifiers: GdkModifierType = GdkModifierType(0)
            gtk_accelerator_parse(shortcut, &key, &modifiers)
            precondition(key != 0, "“\(shortcut)” is not a shortcut; one looks like “<Control>z”.")
            let combination: [UInt32] = [key, modifiers.rawValue]
            if actionsByKey[combination] == nil {
                connect(key, modifiers) { [weak self] in
                    self?.actionsByKey[combination]?.contains { self?.press($0) == true } ?? false
                }
            }
            actionsByKey[combination, default: []].append(action)
        }
    }

    /// Says whether the action has used the key.
    private func press(_ action: Action) -> Bool {
        guard heldKeys.isRepeating, !action.repeatsWhileHeld else { return action.perform() }
        action.checkCondition()
        return action.isEnabled
    }

    private func connect(
        _ key: guint, _ modifiers: GdkModifierType, _ handler: @escaping () -> Bool
    ) {
        let trampoline:
            @convention(c) (gpointer, gpointer, guint, GdkModifierType, gpointer) -> gboolean = {
                _, _, _, _, data in gboolean(Callback<() -> Bool>.closure(in: data)())
            }
        let closure: UnsafeMutablePointer<GClosure> = g_cclosure_new(
            unsafeBitCast(trampoline, to: GCallback.self), Callback.retain(handler),
            { data, _ in releaseCallback(data) })
        gtk_accel_group_connect(group.cast(), key, modifiers, GtkAccelFlags(0), closure)
    }
}
