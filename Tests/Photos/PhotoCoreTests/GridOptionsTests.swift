import DataSources
import Foundation
import PhotoMedia
import PhotoTestSupport
import Platform
import TestSupport
import Testing

@testable import PhotoCore

struct GridOptionsTests {
    let photos = [
        photo("trip 10/beach.jpg", size: 5, taken: "2021:07:04", camera: "Canon EOS"),
        photo("trip 2/Café.jpg", size: 9, taken: "2021:07:05"),
        photo("attic.jpg", size: 7, taken: "2019:12:31", camera: "Nikon"),
    ]

    func snapshot(_ photos: [Photo], _ options: GridOptions = GridOptions()) -> Snapshot {
        var (sorted, snapshot) = (photos, Snapshot())
        options.sort(&sorted)
        snapshot.sections = options.sections(of: sorted, root: BytePath("/p"))
        return snapshot
    }

    func summary(_ options: GridOptions) -> [String] {
        snapshot(photos, options).sections.map {
            $0.id.title(root: BytePath("/p")) + ": "
                + $0.photos.map(\.caption).joined(separator: " ")
        }
    }

    @Test func groupsAndSorts() {
        #expect(summary(GridOptions()) == ["July 2021: Café beach", "December 2019: attic"])
        #expect(
            summary(GridOptions(isReversed: true)) == [
                "December 2019: attic", "July 2021: beach Café",
            ])
        #expect(
            summary(GridOptions(order: .name)) == ["July 2021: beach Café", "December 2019: attic"])
        #expect(summary(GridOptions(grouping: .day))[0] == "Monday, 5 July 2021: Café")
        #expect(
            summary(GridOptions(grouping: .folder)) == [
                "p: attic", "trip 2: Café", "trip 10: beach",
            ])
        #expect(summary(GridOptions(grouping: .none, order: .size)) == ["p: Café attic beach"])
    }

    @Test(arguments: [
        ("CAFE", ["Café"]), ("trip", ["Café", "beach"]), ("2019-12", ["attic"]),
        ("nikon", ["attic"]),
        ("july canon", ["beach"]), ("  ", ["Café", "beach", "attic"]), ("/p", []),
    ])
    func filters(text: String, expected: [String]) {
        #expect(
            snapshot(photos, GridOptions(filter: text)).sections.flatMap(\.photos).map(\.caption)
                == expected)
    }

    @Test(arguments: ["tromso", "TROMSØ", "strasse"])
    func aSearchNeedsNoSpecialLetters(text: String) {
        let photos = [photo("Tromsø/Straße.jpg"), photo("Oslo/Gate.jpg")]
        let found = snapshot(photos, GridOptions(filter: text)).sections.flatMap(\.photos)
        #expect(found.map(\.caption) == ["Straße"])
    }

    @Test func namesHaveOneNaturalOrderFromAnyShuffle() {
        let long = String(repeating: "9", count: 30)
        let names = ["01", "1", "1_a", "2_a_b", "10_a", long, "1" + long, "A", "a", "é", "F"]
        for seed in 0..<30 {
            var generator = SeededGenerator(seed: seed)
            var photos = names.shuffled(using: &generator).map { photo($0 + ".jpg") }
            GridOptions(order: .name).sort(&photos)
            #expect(photos.map(\.caption) == names)
        }
    }

    @Test(arguments: [
        "2020:01:01 24:00:00", "0000:00:00 00:00:00", "2021:02:29 10:00:00", "    :  :     :  :  ",
    ])
    func anImpossibleDateIsNoDate(text: String) throws {
        let album = try Album()
        album.add("a.jpg", plain(red).with(exifBlock(taken: text)), modified: 1_000_000_000)
        let photo = try #require(album.folder.photos().first)
        #expect(photo.metadata?.taken == nil)
        #expect(photo.date == WallTime(local: 1_000_000_000))
    }

    @Test func aPictureStaysInItsDayInEveryTimeZone() async {
        await #expect(processExitsWith: .success) {
            let album = try Album()
            album.add("a.jpg", plain(red).with(exifBlock(taken: "2020:03:31 23:30:00")))
            for zone in ["EAST-13", "WEST+11"] {
                setenv("TZ", zone, 1)
                tzset()
                #expect(try album.folder.photos()[0].date.description == "2020-03-31T23:30:00")
            }
        }
    }

    @Test func stepsAcrossSections() {
        let shown = snapshot(photos)
        #expect(
            shown.photos(beyond: shown.first!, forwards: true, count: 5).map(\.caption) == [
                "beach", "attic",
            ])
        #expect(
            shown.photos(beyond: shown.last!, forwards: false, count: 1).map(\.caption) == ["beach"]
        )
    }

    @Test func knowsWhetherLateResultsWouldMoveWhatIsShown() {
        let all = (10..<30).map { photo("\($0).jpg", taken: "2020:01:01") }
        let visible = (4..<12).map { IndexPath(item: $0, section: 0) }
        func isSteady(_ next: [Photo]) -> Bool {
            snapshot(all).looksTheSame(in: snapshot(next), visible: visible, columns: 4)
        }
        #expect(
            isSteady(
                all + [photo("x.jpg", taken: "2022:01:01"), photo("99.jpg", taken: "2020:01:01")]))
        #expect(isSteady(all + (0..<4).map { photo("\($0).jpg", taken: "2020:01:01") }))
        #expect(!isSteady(all + [photo("0.jpg", taken: "2020:01:01")]))
        #expect(!isSteady(all + [photo("15b.jpg", taken: "2020:01:01")]))
        #expect(!isSteady(all.filter { $0.caption != "21" }))
    }
}
