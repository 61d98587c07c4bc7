import FoundationEssentials
import Glibc
import TaskCore

/// New ids in bulk. `UUID()` opens the system's random source each time, which costs more than
/// all the rest of reading a task.
struct RandomIDs {
    private var pool: ArraySlice<UInt8> = []

    mutating func next() -> UUID {
        if pool.isEmpty {
            var bytes: [UInt8] = [UInt8](repeating: 0, count: 256)
            guard getentropy(&bytes, bytes.count) == 0 else { return UUID() }
            pool = bytes[...]
        }
        defer { pool.removeFirst(16) }
        return UUID(version: 4, bytes: pool)
    }
}
