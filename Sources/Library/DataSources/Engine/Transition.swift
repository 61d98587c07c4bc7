/// The brief animation after an update: cells slide from where they were, and fade in or out.
@MainActor
struct Transition {
    /// How a cell looks when the animation starts.
    struct Motion {
        /// Its displacement from its frame.
        var shift: Point
        var opacity: Double
    }

    /// From 0 to 1, already eased.
    var progress: Double = 1
    /// Cells whose item left the view, kept until they have faded.
    private(set) var ghosts: [Slot] = []

    var isRunning: Bool { progress < 1 }

    func entry(for slot: Slot) -> DisplayList.Entry {
        guard let motion: Motion = slot.motion, let frame: Rect = slot.frame else {
            return DisplayList.Entry(slot: slot, frame: slot.frame, opacity: 1)
        }
        let left: Double = 1 - progress
        let opacity: Double = motion.opacity * left + (slot.address == nil ? 0 : progress)
        let moved: Rect = frame.moved(
            x: Int(Double(motion.shift.x) * left), y: Int(Double(motion.shift.y) * left))
        return DisplayList.Entry(slot: slot, frame: moved, opacity: opacity)
    }

    /// Starts from the look that each cell had `before`, if that differs from the new one.
    ///
    /// - Returns: The cells of `leavers` that are not needed for it.
    mutating func start(from before: [DisplayList.Entry], shown: [Slot], leavers: [Slot]) -> [Slot]
    {
        var motions: [ObjectIdentifier: (frame: Rect, opacity: Double)] = [:]
        for entry in before {
            motions[ObjectIdentifier(entry.slot)] = entry.frame.map { ($0, entry.opacity) }
        }
        var isStill: Bool = true
        for slot in shown {
            guard let frame: Rect = slot.frame else { continue }
            let old: (frame: Rect, opacity: Double) = motions[ObjectIdentifier(slot)] ?? (frame, 0)
            let shift: Point = Point(x: old.frame.x - frame.x, y: old.frame.y - frame.y)
            let changes: Bool = shift.x != 0 || shift.y != 0 || old.opacity < 1
            slot.motion = changes ? Motion(shift: shift, opacity: old.opacity) : nil
            isStill = isStill && !changes
        }
        var unneeded: [Slot] = []
        for slot in leavers {
            guard let old: (frame: Rect, opacity: Double) = motions[ObjectIdentifier(slot)] else {
                unneeded.append(slot)
                continue
            }
            slot.frame = old.frame
            slot.motion = Motion(shift: Point(x: 0, y: 0), opacity: old.opacity)
            ghosts.append(slot)
        }
        progress = isStill && ghosts.isEmpty ? 1 : 0
        return unneeded
    }

    mutating func finish(binder: CellBinder) {
        let faded: [Slot] = ghosts
        self = Transition()
        for slot in binder.bound.values { slot.motion = nil }
        faded.forEach(binder.recycle)
    }
}
