import Dispatch
import Glibc
import Synchronization

/// Memory that decodes share. One that would go over the budget waits for the others, and one
/// that needs all of it runs alone.
final class MemoryBudget: Sendable {
    static let shared: MemoryBudget = MemoryBudget(bytes: 160 << 20)

    private struct State {
        var used: Int = 0
        var waiting: [DispatchSemaphore] = []
    }

    private let bytes: Int
    private let state: Mutex<State> = Mutex(State())

    init(bytes: Int) { self.bytes = bytes }

    /// Whether the system would give this much memory now.
    static func canAllocate(_ bytes: Int) -> Bool {
        let pages = mmap(nil, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
        return pages != MAP_FAILED && munmap(pages, bytes) == 0
    }

    func spending<Result>(
        _ need: Int, _ body: () throws(PictureProblem) -> Result
    ) throws(PictureProblem) -> Result {
        // Ordinary thumbnails never wait behind a giant.
        if need < bytes / 16 { return try body() }
        let share: Int = min(need, bytes)
        while let turn: DispatchSemaphore = reserve(share) { turn.wait() }
        defer {
            state.withLock { state in
                state.used -= share
                for turn in state.waiting { turn.signal() }
                state.waiting = []
            }
        }
        return try body()
    }

    /// Reserves `share`, or gives what to wait on before trying again.
    private func reserve(_ share: Int) -> DispatchSemaphore? {
        state.withLock { state in
            if state.used + share <= bytes {
                state.used += share
                return nil
            }
            state.waiting.append(DispatchSemaphore(value: 0))
            return state.waiting.last
        }
    }
}
