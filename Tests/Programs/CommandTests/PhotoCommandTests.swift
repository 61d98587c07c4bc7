import Foundation
import TestSupport
import Testing

struct PhotoCommandTests {
    let home: ScratchHome

    /// A folder with a one-pixel GIF in a subfolder, and an empty file.
    init() throws {
        home = try ScratchHome()
        try FileManager.default.createDirectory(
            atPath: home["p/sub"], withIntermediateDirectories: true)
        let gif = Array("GIF89a".utf8) + [1, 0, 1, 0, 128, 0, 0, 255, 0, 0, 0, 0, 0]
        let frame: [UInt8] = [44, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 68, 1, 0, 59]
        try Data(gif + frame).write(to: URL(fileURLWithPath: home["p/sub/a \"b\".GIF"]))
        try Data().write(to: URL(fileURLWithPath: home["p/empty.jpg"]))
    }

    @Test func listsEveryKeyOfEveryPicture() throws {
        let output = try home.rowan("photos", "list", home["p"], "--json").output
        let rows = try #require(
            JSONSerialization.jsonObject(with: Data(output.utf8)) as? [[String: Any]])
        let gif = try #require(rows.first { $0["name"] as? String == "a \"b\".GIF" })
        #expect(rows.count == 2 && rows.allSatisfy { $0["taken"] is NSNull })
        #expect(gif["path"] as? String == home["p/sub/a \"b\".GIF"])
        #expect(gif["width"] as? Int == 1 && gif["height"] as? Int == 1)
        #expect(
            try home.rowan("photos", "list", home["p/sub"]).output == home["p/sub/a \"b\".GIF"]
                + "\n")
    }

    @Test func thumbnailsWhatItCanAndNamesTheRest() throws {
        let first = try home.rowan("photos", "thumbnail", home["p"])
        #expect(first.status == 0 && first.output == "1 made, 0 up to date, 1 unreadable\n")
        #expect(first.errors.contains("empty.jpg: Empty file"))
        #expect(
            try home.rowan("photos", "thumbnail", home["p"]).output.hasPrefix(
                "0 made, 1 up to date"))
    }

    @Test func aFolderCanBeNamedByItsURI() throws {
        try FileManager.default.moveItem(atPath: home["p/sub"], toPath: home["p/é #1"])
        let uri = "file://" + home["p/%C3%A9%20%231"]
        #expect(try home.rowan("photos", "list", uri).output == home["p/é #1/a \"b\".GIF"] + "\n")
        #expect(try home.rowan("photos", "thumbnail", uri).output.hasPrefix("1 made"))
    }

    @Test(arguments: ["list", "thumbnail"])
    func aMissingFolderFailsAndNoFolderIsAWrongCall(command: String) throws {
        let missing = try home.rowan("photos", command, home["nowhere"])
        #expect(missing.status == 1 && missing.errors.contains("No such file or directory"))
        #expect(try home.rowan("photos", command).status == 2)
    }
}
