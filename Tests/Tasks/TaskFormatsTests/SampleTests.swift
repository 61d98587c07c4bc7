import Foundation
import Platform
import TaskCore
import TestSupport
import Testing

@testable import TaskFormats

struct SampleTests {
    @Test func allTwelveAreThere() { #expect(Samples.names.count == 12) }

    @Test(arguments: Samples.names) func givesItsExpectedTasks(name: String) throws {
        let result = try TaskImporter().read(path: BytePath(Samples.folder + name))
        #expect(result.inFileOrder.cores == (try Samples.expected(name)))
        #expect(result.dateQuestion == nil)
        #expect(result.problems.filter(\.isSkipped) == [])
    }

    @Test(arguments: Samples.names) func readsTheSameHoweverItIsSaved(name: String) throws {
        let text = try SourceText(Samples.bytes(name)).lines.map(\.text).joined(separator: "\n")
        let saved: [String: Data?] = [
            "LF": text.data(using: .utf8),
            "CRLF and BOM": ("\u{FEFF}" + text.swapping("\n", for: "\r\n")).data(using: .utf8),
            "CR": text.swapping("\n", for: "\r").data(using: .utf8),
            "UTF-16LE": ("\u{FEFF}" + text).data(using: .utf16LittleEndian),
            "UTF-16BE": ("\u{FEFF}" + text).data(using: .utf16BigEndian),
            "blank lines": (text + "\n\n  \n").data(using: .utf8),
        ]
        for (how, data) in saved {
            for file in [name.uppercased(), "list.txt", "list"] {
                let result = try read(Array(try #require(data)), as: file)
                #expect(result.inFileOrder.cores == (try Samples.expected(name)), "\(how), \(file)")
            }
        }
    }

    /// Whatever a reader makes of a damaged file, the store must take it.
    @Test(arguments: Samples.names + TaskFormat.allCases.map { "own." + $0.rawValue })
    func survivesMutation(name: String) throws {
        var random = SeededGenerator(seed: name.utf8.reduce(0) { $0 + Int($1) })
        let format = try #require(TaskFormat(path: name))
        let original =
            try name.hasPrefix("own.")
            ? Array(format.text(of: random.documentOfLists(tasksInEach: 3)).utf8)
            : Samples.bytes(name)
        let folder = try ScratchFolder()
        let store = try TaskStore(path: folder["tasks.db"])
        var accepted = 0
        try store.edit { editor in
            for _ in 0..<60 {
                var bytes = original
                for _ in 0..<random.int(1..<8) {
                    let start = random.int(0..<bytes.count + 1)
                    let range = start..<min(bytes.count, start + random.pick([0, 0, 1, 1, 5, 40]))
                    let insert = random.pick([
                        [], [UInt8(random.int(0..<256))],
                        [random.pick(Array("\n\"\\,;:[]{}- 09".utf8))],
                        Array(random.awkward().utf8), Array(bytes[range]) + bytes[range],
                    ])
                    bytes.replaceSubrange(range, with: insert)
                }
                do {
                    let result = try read(bytes, as: name)
                    let merged = try editor.merge(result.document)
                    #expect(merged.added + merged.updated == result.tasks.count)
                    #expect(result.lines.allSatisfy { (1...bytes.count).contains($0) })
                    accepted += 1
                } catch is ImportError {}
            }
        }
        #expect(accepted > 30)
    }
}
