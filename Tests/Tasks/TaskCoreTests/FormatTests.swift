import Foundation
import TestSupport
import Testing

@testable import TaskCore

/// Every released format has a store among the fixtures, which every later version must open.
struct FormatTests {
    @Test(arguments: 1...Schema.migrations.count)
    func opensTheStoreOfEachVersion(version: Int) throws {
        let fixture = Checkout.root + "/Tests/Tasks/TaskCoreTests/Fixtures/version-\(version)"
        let folder = try ScratchFolder()
        try FileManager.default.copyItem(atPath: fixture + ".db", toPath: folder["tasks.db"])
        let store = try TaskStore(path: folder["tasks.db"])
        func objects(_ text: String) throws -> [[String: Any]] {
            try #require(JSONSerialization.jsonObject(with: Data(text.utf8)) as? [[String: Any]])
        }
        // Later versions may add keys.
        let released = try String(contentsOfFile: fixture + ".json", encoding: .utf8)
        let keys = try objects(released)[0].keys
        let listed = try objects(TaskListing.json(store.document())).map {
            $0.filter { keys.contains($0.key) }
        }
        let text = String(
            decoding: try JSONSerialization.data(withJSONObject: listed), as: UTF8.self)
        #expect(try normalizedJSON(text) == normalizedJSON(released))

        let rent = try #require(store.document().tasks.last { $0.title == "Rent" })
        #expect(rent.repeatRule?.next(due: rent.due, today: today) == day("2027-03-31"))
        #expect(try store.revert(.redo)?.summary == "Deleted “Rent”")
        while try store.revert(.undo) != nil {}
        #expect(try store.document().tasks.isEmpty)
    }

    /// Stores hold repeats in these words, so they keep their meaning however rules come to be worded.
    @Test(arguments: [
        ("every 3 days", "FREQ=DAILY;INTERVAL=3"),
        ("every weekday", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"),
        ("every monday, thursday", "FREQ=WEEKLY;BYDAY=MO,TH"),
        ("every 2 weeks on weekdays", "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TU,WE,TH,FR"),
        ("every month on the 1st, 2nd last, last", "FREQ=MONTHLY;BYMONTHDAY=-2,-1,1"),
        ("every month on the 2nd last friday", "FREQ=MONTHLY;BYDAY=-2FR"),
        ("every month on the 1st saturday, sunday", "FREQ=MONTHLY;BYDAY=SA,SU;BYSETPOS=1"),
        ("every year in may, june on the 4th thursday", "FREQ=YEARLY;BYMONTH=5,6;BYDAY=4TH"),
        ("every week until 2027-06-30", "FREQ=WEEKLY;UNTIL=20270630"),
    ])
    func storedRepeatsKeepTheirMeaning(text: String, rrule: String) {
        #expect(RepeatRule(stored: text)?.rrule == rrule)
        #expect(RepeatRule(stored: text + " when done")?.fromCompletion == true)
    }
}
