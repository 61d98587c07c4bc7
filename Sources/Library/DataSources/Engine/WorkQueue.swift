/// Runs the engine's work one piece at a time, so that none starts inside another.
@MainActor
final class WorkQueue {
    /// Work that asks for more work this many times over, such as a `configure` that updates its
    /// own item every time, is left for the next call so that the program stays alive.
    private static let roundLimit: Int = 64

    private var waiting: [(replaces: ObjectIdentifier?, work: () -> Void)] = []
    private var isBusy: Bool = false

    /// Runs `work` now, or after the work in hand. It drops waiting work that `replaces` the same.
    func run(replaces: ObjectIdentifier? = nil, _ work: @escaping () -> Void) -> Bool {
        if replaces != nil { waiting.removeAll { $0.replaces == replaces } }
        waiting.append((replaces, work))
        if isBusy { return false }
        isBusy = true
        defer { isBusy = false }
        for _ in 0..<Self.roundLimit {
            for _ in waiting.indices where !waiting.isEmpty { waiting.removeFirst().work() }
        }
        return true
    }

    func removeAll() { waiting = [] }
}
