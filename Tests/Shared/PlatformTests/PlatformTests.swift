import CGLib
import Foundation
import TestSupport
import Testing

@testable import Platform

@Suite struct TranslationTests {
    @Test func argumentsStayText() {
        #expect(tr("Deleted “%s” in %d s", "100%s %n", 3) == "Deleted “100%s %n” in 3 s")
    }

    @Test(arguments: [
        ("%2$s, %1$s", "b, a"), ("%s%%", "a%"), ("100%", "100%"), ("%s %s %s", "a b %s"),
        ("%9$s %n", "%9$s %n"), ("%x$s", "%x$s"),
    ])
    func substitution(format: String, expected: String) {
        #expect(Translation.substitute(["a", "b"], into: format) == expected)
    }

    @Test func theCLocaleGroupsNoDigits() {
        #expect(tr("%'d of %2$'d, %'d", 20000, -1234, "x") == "20000 of -1234, x")
    }

    @Test func plurals() {
        #expect(trn("%d task in %s", "%d tasks in %s", 1, "Home") == "1 task in Home")
        #expect(trn("%d task", "%d tasks", 0) == "0 tasks")
    }
}

@Suite struct FileTests {
    @Test func settingsSurviveAReopening() throws {
        let folder = try ScratchFolder()
        let settings = Settings(path: folder["new/a.ini"])
        settings[string: "folder"] = " two\nlines; é "
        settings[int: "zoom"] = -3
        settings[bool: "done"] = true
        settings[strings: "recent"] = ["a;b", "c"]
        settings[strings: "none"] = ["x"]
        settings[strings: "none"] = []
        settings.save()
        let read = Settings(path: folder["new/a.ini"])
        #expect(read[string: "folder"] == " two\nlines; é ")
        #expect(read[int: "zoom"] == -3)
        #expect(read[bool: "done"] == true)
        #expect(read[strings: "recent"] == ["a;b", "c"])
        #expect(read[strings: "none"] == [])
        #expect(read[int: "folder"] == nil)
    }

    @Test func damagedSettingsReadAsEmptyAndAreReplaced() throws {
        let folder = try ScratchFolder()
        try WholeFile.write([0xff, 0, 0x5b], to: BytePath(folder["a.ini"]))
        let settings = Settings(path: folder["a.ini"])
        #expect(settings[int: "zoom"] == nil)
        settings[int: "zoom"] = 2
        settings.save()
        #expect(Settings(path: folder["a.ini"])[int: "zoom"] == 2)
    }

    @Test func writingGoesThroughALinkAndMayEmptyAFile() throws {
        let folder = try ScratchFolder()
        try WholeFile.write("old".utf8, to: BytePath(folder["real"]))
        symlink("real", folder["link"])
        try WholeFile.write([], to: BytePath(folder["link"]))
        #expect(FileManager.default.contents(atPath: folder["real"]) == Data())
    }

    @Test func aNameNeedNotBeUTF8() throws {
        let home = try ScratchHome()
        try WholeFile.write("text".utf8, to: BytePath(bytes: Array(home["caf"].utf8) + [0xe9]))
        #expect(try home.run("sh", ["-c", #"cat "$(printf 'caf\351')""#]).output == "text")
    }

    @Test func aPipeIsWrittenIntoAndNotReplaced() throws {
        let home = try ScratchHome()
        mkfifo(home["pipe"], 0o600)
        let reader = open(home["pipe"], O_RDONLY | O_NONBLOCK)
        defer { close(reader) }
        try WholeFile.write([7, 8], to: BytePath(home["pipe"]))
        var received: [UInt8] = [0, 0]
        #expect(read(reader, &received, 2) == 2 && received == [7, 8])
    }

    @Test func aFailedWriteNamesTheFileAsked() throws {
        let folder = try ScratchFolder()
        let error = #expect(throws: SystemError.self) {
            try WholeFile.write([], to: BytePath(folder["no/x.md"]))
        }
        #expect(
            error?.description == "Can’t write “\(folder["no/x.md"])”: No such file or directory")
    }

    @Test func failuresNameThePath() throws {
        let folder = try ScratchFolder()
        try WholeFile.write([], to: BytePath(folder["file"]))
        let error = #expect(throws: SystemError.self) { try Folders.create(folder["file/sub"]) }
        #expect(error?.matches(G_IO_ERROR_NOT_DIRECTORY) == true)
        #expect(error?.description.contains("file/sub") == true)
    }

    @Test func programsRunInTheScratchHome() throws {
        let home = try ScratchHome()
        let outcome = try home.run("sh", ["-c", "cat; echo $HOME >&2; exit 3"], input: "in")
        #expect((outcome.status, outcome.output, outcome.errors) == (3, "in", home.path + "\n"))
    }
}
