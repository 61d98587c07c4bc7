import FoundationEssentials
import Platform

extension TaskEditor {
    private static let todayGap: Int = 1024

    /// Puts tasks in this order in Today. Those that are not `moved` keep their positions where
    /// they can, so that a move mostly writes only what moved.
    func orderToday(_ ids: [UUID], moved: Set<UUID>) throws {
        let tasks: [TaskRecord] = try ids.compactMap(storedTree.task)
        summarize(
            tasks.filter { moved.contains($0.id) }, { tr("Moved “%s”", $0) },
            { trn("Moved %d task", "Moved %d tasks", $0) })
        let kept: [Int?] = tasks.map { moved.contains($0.id) ? nil : $0.todayPosition }
        var last: Int = 0
        for (index, var task) in tasks.enumerated() {
            if let position = kept[index], position > last {
                last = position
                continue
            }
            let next: Int? = kept[index...].prefix(moved.count + 1).compactMap { $0 }.first
            last += max(1, min(Self.todayGap, next.map { ($0 - last) / 2 } ?? .max))
            guard task.todayPosition != last else { continue }
            task.todayPosition = last
            try writer.write(task)
        }
    }
}
