import CGtk

extension TextField {
    /// Pango takes time by the square of a line's length to find the character to the left or right.
    /// While `isLong`, the arrows go by the order of the text instead, through `move`.
    func moveLogically(
        while isLong: @escaping () -> Bool,
        move: @escaping (_ count: gint, _ extends: gboolean) -> Void
    ) {
        typealias Handler = (GtkMovementStep, gint, gboolean) -> Void
        let trampoline:
            @convention(c) (gpointer, GtkMovementStep, gint, gboolean, gpointer) -> Void = {
                Callback<Handler>.closure(in: $4)($1, $2, $3)
            }
        let handler: Handler = { [weak self] step, count, extends in
            guard let self, step == GTK_MOVEMENT_VISUAL_POSITIONS, isLong() else { return }
            g_signal_stop_emission_by_name(objectPointer, "move-cursor")
            move(count, extends)
        }
        connect("move-cursor", trampoline: trampoline, handler: handler)
    }
}
