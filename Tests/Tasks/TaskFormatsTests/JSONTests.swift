import TaskCore
import Testing

@testable import TaskFormats

struct JSONTests {
    @Test func badEntriesAreNamedAndCostNoOthers() throws {
        let result = try read(
            """
            [{"title": "a \\" }", "tags": 3},
             {"title": oops},
             {"title": "unclosed},
             {"title": "b", "due": "2027-02-30", "done": true,},
             {"title": "cut
            """, as: "a.json")
        #expect(result.document.cores == [Core(title: "a \" }"), Core(title: "b", done: true)])
        #expect(result.lines == [1, 2, 3, 4, 5, 5])
    }

    @Test func readsTheCommandLineListing() throws {
        let document = try read(Samples.bytes("caldav-list.ics"), as: "a.ics").document
        let back = try read(TaskListing.json(document), as: "list").document
        #expect(
            back.cores == document.cores && back.tasks.map(\.parent) == document.tasks.map(\.parent)
        )
    }

    @Test func shortIDsLinkParentsButNeverReplaceATask() throws {
        let text = #"[{"id": 1, "title": "a"}, {"title": "b", "parent": 1}]"#
        #expect(try read(text, as: "a.json").document.shape == ["a", " b"])
        #expect(try read(text, as: "a.json").tasks[0].id != read(text, as: "a.json").tasks[0].id)
    }

    @Test func aNewerVersionIsRefused() {
        #expect(throws: ImportError.newerVersion(2)) {
            try read(#"{"version": 2, "tasks": [{"title": "a"}]}"#, as: "a.json")
        }
    }
}
