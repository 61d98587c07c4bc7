import Foundation
import PhotoTestSupport
import Platform
import TestSupport
import Testing

@testable import PhotoCore
@testable import PhotoMedia

struct DuplicateTests {
    let album: Album

    init() throws { album = try Album() }

    /// Smooth blots of colour, which differ with the seed.
    func blots(_ seed: Int, width: Int = 600, quality: Int = 90) -> [UInt8] {
        var random = SeededGenerator(seed: seed)
        let pixels = (0..<9 * 9 * 3).map { _ in UInt8.random(in: 0...255, using: &random) }
        return Pixbuf(copying: pixels, size: PixelSize(9, 9), stride: 27)!.scaled(
            to: PixelSize(600, 400))!
            .scaled(to: PixelSize(width, width * 2 / 3))!.encoded(
                as: "jpeg", options: ["quality": "\(quality)"])!
    }

    func groups(similar: Bool) throws -> [DuplicateGroup] {
        DuplicateFinder(caches: album.caches, Work()).groups(
            among: try album.folder.photos(), includingSimilar: similar)
    }

    func names(similar: Bool) throws -> [[String]] {
        try groups(similar: similar).map { $0.photos.map(album.name) }
    }

    @Test func equalFilesAndLookAlikesAreFoundWithTheBestFirst() throws {
        for name in ["a.jpg", "a copy.jpg"] { album.add(name, blots(1)) }
        album.add("0 small.jpg", blots(1, width: 300, quality: 60))
        album.add("b.jpg", blots(2))
        album.add("b, but for its end.jpg", blots(2, quality: 100) + [1])
        album.add("b, but for its end 2.jpg", blots(2, quality: 100) + [2])
        album.add("red.jpg", plain(red))
        album.add("green.jpg", plain(green))
        #expect(try names(similar: false) == [["a.jpg", "a copy.jpg"]])
        #expect(
            try names(similar: true).map(\.count) == [3, 3]
                && names(similar: true)[0] == ["a.jpg", "a copy.jpg", "0 small.jpg"])
    }

    @Test func aLinkIsNoDuplicateOfItsPicture() throws {
        album.add("../outside.jpg", blots(1))
        album.add("a.jpg", blots(1))
        symlink("../outside.jpg", album["link.jpg"])
        #expect(try names(similar: true) == [])
    }

    @Test func aReviewKeepsOneOfEachGroupAndWhatHasMarksOfItsOwn() throws {
        for name in ["a.jpg", "b.jpg", "c.jpg"] { album.add(name, blots(1)) }
        album.mark("b.jpg", .rating(5))
        album.mark("c.jpg", .tag(keyword("Only here")))
        var review = DuplicateReview(try groups(similar: false))
        let photos = review.groups[0].photos
        #expect(
            photos.map(\.caption) == ["b", "c", "a"]
                && photos.map(review.isDoomed) == [false, false, true])
        #expect([review.toggle((0, 0)), review.toggle((0, 1))] == [true, false])
        let library = PhotoLibrary(caches: album.caches) { _ in }
        #expect(review.targets.ids(library) == [photos[0].id, photos[2].id])
        unlink(album["c.jpg"])
        #expect(review.targets.ids(library) == [])
    }

    @Test func aTwinThatAnotherProgramHasEditedIsTheOneToKeep() throws {
        for name in ["a.jpg", "edited.jpg"] { album.add(name, blots(1)) }
        album.add("edited.jpg.xmp", text: xmp("xmp:CreatorTool='darktable'"))
        #expect(try names(similar: false) == [["edited.jpg", "a.jpg"]])
    }

    @Test func twoShotsOfABurstAreBothKept() throws {
        for second in [1, 2] {
            album.add("\(second).jpg", blots(1))
            let date = "-DateTimeOriginal=2020:02:03 12:00:0\(second)"
            try tool("exiftool", ["-overwrite_original", date, album["\(second).jpg"]])
        }
        let review = DuplicateReview(try groups(similar: true))
        #expect(review.groups.map(\.photos.count) == [2] && review.doomedCount == 0)
    }

    @Test func theIndexFindsWhatComparingEveryPairDoesWithFarLessWork() {
        var random = SeededGenerator(seed: 3)
        var all = (0..<1000).map { _ in Likeness(bits: .random(in: 0...UInt64.max, using: &random))
        }
        for number in 0..<1000 {
            let flips = (0..<64).shuffled(using: &random).prefix(number % 9)
            all.append(
                Likeness(bits: flips.reduce(all[number / 2].bits) { $0 ^ (1 << UInt64($1)) }))
        }
        var (left, expected) = (Array(all.indices), [[Int]]())
        while let leader = left.first {
            let near = left.filter {
                all[$0].distance(to: all[leader]) <= LikenessIndex.greatestDistance
            }
            left.removeAll(where: near.contains)
            if near.count > 1 { expected.append(near) }
        }
        var index = LikenessIndex(all)
        #expect(index.groups() == expected && expected.count > 400)
        #expect(index.comparisons < 10 * all.count)
    }
}
