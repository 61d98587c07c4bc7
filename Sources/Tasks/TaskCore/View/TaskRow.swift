/// One line of the list. It is a few plain numbers, so that 100,000 are quick to copy and compare:
/// two rows are equal when they would look the same. `TaskListModel.content(of:)` gives what it shows.
package struct TaskRow: Identifiable, Equatable, Sendable {
    package let id: Int32
    let recordIndex: TaskTree.RecordIndex
    let stamp: UInt32
    /// Changes at midnight for a row with a date, which may then read "Today".
    let day: UInt8
    let depth: UInt8
    let isDone: Bool
    let showsParent: Bool
    let showsSection: Bool
}

/// What a row shows.
package struct RowContent: Equatable, Sendable {
    package let task: TaskRecord
    /// How far to indent.
    package let depth: Int
    package let subtasks: Int
    package let doneSubtasks: Int
    /// The parent's title, where the row doesn't stand under it.
    package let parentTitle: String?
    /// The section's name, where no header or parent gives it. Inbox goes without saying.
    package let sectionName: String?
    package let today: Day
}

package struct GroupHeader: Equatable, Sendable {
    package let id: GroupID
    /// Nil unless the group is a section.
    package let sectionName: String?
    package var openCount: Int = 0
    package let isCollapsed: Bool
}

package struct TaskGroup: Sendable {
    package var header: GroupHeader
    /// Empty while the group is collapsed.
    package var rows: [TaskRow] = []
}

/// A row's group and its index there.
package struct RowPosition: Hashable, Comparable, Sendable {
    package let group: Int
    package let row: Int

    package init(group: Int, row: Int) { (self.group, self.row) = (group, row) }

    package static func < (left: RowPosition, right: RowPosition) -> Bool {
        (left.group, left.row) < (right.group, right.row)
    }
}
