/// The jobs that can be undone, of marks and of files alike. The oldest are forgotten first.
struct UndoHistory {
    private static let mostSteps: Int = 5000
    /// A step of marks holds the sidecars as they were. The latest is kept whatever its size.
    private static let mostBytes: Int = 256 << 20

    private var steps: [(job: PhotoJob, reversal: Reversal, number: Int)] = []
    private var bytes: Int = 0

    var latest: PhotoJob? { steps.last?.job }

    mutating func push(_ job: PhotoJob, _ reversal: Reversal, number: Int) {
        steps.append((job, reversal, number))
        bytes += reversal.bytes
        while steps.count > Self.mostSteps || (bytes > Self.mostBytes && steps.count > 1) {
            bytes -= steps.removeFirst().reversal.bytes
        }
    }

    /// With a `number`, it is that step, even if others have followed it.
    mutating func pop(number: Int?) -> (job: PhotoJob, reversal: Reversal)? {
        guard let index: Int = steps.lastIndex(where: { $0.number == number ?? $0.number }) else {
            return nil
        }
        let (job, reversal, _) = steps.remove(at: index)
        bytes -= reversal.bytes
        return (job, reversal)
    }
}
