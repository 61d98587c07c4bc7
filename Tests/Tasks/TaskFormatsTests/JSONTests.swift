import Foundation
import Platform
import TaskCore
import TestSupport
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

    @Test func everyKeyOfTheFirstReleaseHasItsValue() throws {
        /// Leaves out of `new` the keys that `old` lacks.
        func trimmed(_ new: Any, like old: Any) -> Any {
            if let new = new as? [String: Any], let old = old as? [String: Any] {
                return new.reduce(into: [String: Any]()) { kept, pair in
                    kept[pair.key] = old[pair.key].map { trimmed(pair.value, like: $0) }
                }
            }
            guard let all = new as? [Any], let old = old as? [Any], all.count == old.count else {
                return new
            }
            return zip(all, old).map { trimmed($0, like: $1) }
        }
        let document = try read(Samples.bytes("release-1.json"), as: "a.json").document
        for (name, text) in [
            ("release-1.json", try TaskFormat.json.text(of: document)),
            ("release-1-list.json", try TaskListing.json(document)),
        ] {
            let released = try Data(Samples.bytes(name))
            let kept = try trimmed(
                JSONSerialization.jsonObject(with: Data(text.utf8)),
                like: JSONSerialization.jsonObject(with: released))
            let texts = try [JSONSerialization.data(withJSONObject: kept), released].map {
                try normalizedJSON(String(decoding: $0, as: UTF8.self))
            }
            #expect(texts[0] == texts[1])
        }
    }

    @Test(arguments: ["release-1.json", "release-1-list.json"])
    func rowansOwnHasNoLimitOnItsTasks(name: String) throws {
        var importer = TaskImporter()
        importer.mostTasks = 2
        #expect(try importer.read(Samples.bytes(name), name: "a").tasks.count == 5)
    }

    @Test(arguments: [false, true]) func onlyRowansOwnMayPassTheLimitOnSize(isPiped: Bool) throws {
        let home = try ScratchHome()
        var task = TaskRecord(title: "a")
        task.notes = String(repeating: "n", count: 600)
        let own = try TaskFormat.json.text(of: TaskDocument(tasks: [task, TaskRecord(title: "b")]))
        var importer = TaskImporter()
        importer.largestFile = 500
        func read(_ text: String) throws -> [String] {
            try text.write(toFile: home["file"], atomically: true, encoding: .utf8)
            guard isPiped else { return try importer.read(path: BytePath(home["file"])).titles }
            mkfifo(home["pipe"], 0o600)
            return try withExtendedLifetime(home.start("cp", ["file", "pipe"])) {
                try importer.read(path: BytePath(home["pipe"])).titles
            }
        }
        #expect(try read(own) == ["a", "b"])
        #expect(try read(TaskListing.json(TaskDocument(tasks: [task]))) == ["a"])
        for foreign in [#"[{"title": "a", "notes": "\#(task.notes)"}]"#, task.notes] {
            #expect(throws: ImportError.tooLarge(limit: 500)) { try read(foreign) }
        }
        importer.format = .todoTxt
        #expect(throws: ImportError.tooLarge(limit: 500)) { try read(own) }
    }

    @Test func aNewerVersionIsRefused() {
        #expect(throws: ImportError.newerVersion(2)) {
            try read(#"{"version": 2, "tasks": [{"title": "a"}]}"#, as: "a.json")
        }
    }
}
