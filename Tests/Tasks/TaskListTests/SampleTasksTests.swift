import TestSupport
import Testing

@testable import TaskCore
@testable import TaskList

struct SampleTasksTests {
    @Test func thereAreFiftyAndSomeInEachGroupOfDates() throws {
        let folder = try ScratchFolder()
        let store = try TaskStore(path: folder["tasks.db"])
        let wednesday = try #require(Day(iso: "2027-01-13"))
        try store.edit { try SampleTasks.add(with: $0, today: wednesday) }
        var options = ViewOptions(today: wednesday)
        options.grouping = .due
        let model = TaskListModel(options: options)
        model.replace(with: TaskTree(try store.changes(since: 0)))
        #expect(model.tree.count == 50)
        #expect(model.groups.map(\.rows.isEmpty) == Array(repeating: false, count: 6))
    }
}
