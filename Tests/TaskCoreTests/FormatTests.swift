import Foundation
import TestSupport
import Testing

@testable import TaskCore

/// Every released format has a store among the fixtures, which every later version must open.
struct FormatTests {
    @Test(arguments: 1...Schema.migrations.count)
    func opensTheStoreOfEachVersion(version: Int) throws {
        let fixture = Checkout.root + "/Tests/TaskCoreTests/Fixtures/version-\(version)"
        let folder = try ScratchFolder()
        try FileManager.default.copyItem(atPath: fixture + ".db", toPath: folder["tasks.db"])
        let store = try TaskStore(path: folder["tasks.db"])
        #expect(
            try TaskListing.json(store.document()) + "\n"
                == String(contentsOfFile: fixture + ".json", encoding: .utf8))

        let rent = try #require(store.document().tasks.last)
        #expect(rent.repeatRule?.next(due: rent.due, today: today) == day("2027-03-31"))
        #expect(try store.revert(.redo)?.summary == "Deleted “Rent”")
        while try store.revert(.undo) != nil {}
        #expect(try store.document().tasks.isEmpty)
    }
}
