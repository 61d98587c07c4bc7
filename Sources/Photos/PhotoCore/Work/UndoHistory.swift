/// The jobs that can be undone, of marks and of files alike, in the order in which they were asked
/// for. The oldest are forgotten first.
struct UndoHistory {
    struct Step {
        let job: PhotoJob
        let reversal: Reversal
        let number: Int
        /// Whether an undoing of it has failed before.
        var hasFailed: Bool = false
    }

    private static let mostSteps: Int = 5000
    /// A step of marks holds the sidecars as they were. The latest is kept whatever its size.
    private static let mostBytes: Int = 256 << 20

    private var steps: [Step] = []
    private var bytes: Int = 0

    var latest: Step? { steps.last }

    mutating func add(_ step: Step) {
        steps.insert(step, at: steps.lastIndex { $0.number < step.number }.map { $0 + 1 } ?? 0)
        bytes += step.reversal.bytes
        while steps.count > Self.mostSteps || (bytes > Self.mostBytes && steps.count > 1) {
            bytes -= steps.removeFirst().reversal.bytes
        }
    }

    /// What an undoing left stays for another try. After a second failure it gives way to older steps.
    mutating func keep(_ rest: Reversal, of step: Step, wasCancelled: Bool) {
        guard wasCancelled || !step.hasFailed else { return }
        add(Step(job: step.job, reversal: rest, number: step.number, hasFailed: !wasCancelled))
    }

    /// With a `number`, it is that step, even if others have followed it.
    mutating func pop(number: Int?) -> Step? {
        guard let index: Int = steps.lastIndex(where: { $0.number == number ?? $0.number }) else {
            return nil
        }
        bytes -= steps[index].reversal.bytes
        return steps.remove(at: index)
    }
}
