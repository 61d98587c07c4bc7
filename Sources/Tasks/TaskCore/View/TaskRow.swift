/// One line of the list. It is a few plain numbers, so that 100,000 are quick to copy and compare:
/// two rows of one place are equal when they would look the same. `TaskListModel.content(of:)` gives
/// what it shows.
package struct TaskRow: Identifiable, Equatable, Sendable {
    package let id: Int32
    let recordIndex: TaskTree.RecordIndex
    let stamp: UInt32
    /// Changes at midnight for a row with a date, which may then read "Today".
    let day: UInt8
    let depth: UInt8
    /// Changes with the options that decide what a row leaves unsaid.
    let look: UInt8
    /// Two in one byte keep a row at 16 bytes.
    let marks: Marks

    struct Marks: OptionSet, Sendable {
        static let showsParent = Marks(rawValue: 1)
        static let isFolded = Marks(rawValue: 2)

        let rawValue: UInt8
    }

    var showsParent: Bool { marks.contains(.showsParent) }
    var isFolded: Bool { marks.contains(.isFolded) }
}

package struct GroupHeader: Equatable, Sendable {
    /// What a button in the header does.
    package enum Offer: Equatable, Sendable {
        case moveToToday
        case newTask(Day)
    }

    package var id: GroupID
    package let today: Day
    /// The names of the list or section, if the group is one. A board's first column may have none.
    package var path: [String] = []
    package var openCount: Int = 0
    package var isCollapsed: Bool = false
    /// Whether the group goes without a header, as its place says enough.
    package var isHidden: Bool = false
    /// Whether tasks can be added or dropped here.
    package var takesTasks: Bool = true
    /// Whether it ends in a field for a new task.
    package var hasFooter: Bool = false
    package var offer: Offer?
    /// Whether it is a section that the user can change.
    package var hasMenu: Bool = false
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
