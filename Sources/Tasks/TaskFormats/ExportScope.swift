import FoundationEssentials
import TaskCore

/// Which tasks an export has.
package enum ExportScope: Equatable, Sendable {
    case all
    case list(UUID)
    case section(UUID)
}

extension TaskDocument {
    /// Saved searches belong to no list, so only the whole has them.
    package func keeping(_ scope: ExportScope) -> TaskDocument {
        let kept: [SectionRecord]
        switch scope {
        case .all: return self
        case .list(let id): kept = sections.filter { $0.list == id }
        case .section(let id): kept = sections.filter { $0.id == id }
        }
        let ids = Set(kept.map(\.id))
        return TaskDocument(
            lists: lists.filter { $0.id == kept.first?.list }, sections: kept,
            tasks: tasks.filter { ids.contains($0.section) })
    }
}
