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

    func summary(_ options: GridOptions) -> [String] {
        let shown = snapshot(of: photos, options)
        return shown.sections.map {
            shown.query.title(of: $0.id) + ": "
                + captions($0.tiles, among: photos).joined(separator: " ")
        }
    }

    func captions(_ tiles: [Tile], among photos: [Photo]) -> [String] {
        tiles.map { tile in photos.first { $0.id == tile.id }!.caption }
    }

    func captions(of photos: [Photo], _ options: GridOptions) -> [String] {
        captions(snapshot(of: photos, options).sections.flatMap(\.tiles), among: photos)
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
        ("10/BE", ["beach"]), ("/att", ["attic"]),
    ])
    func filters(text: String, expected: [String]) {
        #expect(captions(of: photos, GridOptions(filter: text)) == expected)
    }

    @Test(arguments: ["tromso", "TROMSØ", "strasse"])
    func aSearchNeedsNoSpecialLetters(text: String) {
        let photos = [photo("Tromsø/Straße.jpg"), photo("Oslo/Gate.jpg")]
        #expect(captions(of: photos, GridOptions(filter: text)) == ["Straße"])
    }

    @Test func namesHaveOneNaturalOrderFromAnyShuffle() {
        let long = String(repeating: "9", count: 30)
        let names = ["01", "1", "1_a", "2_a_b", "10_a", long, "1" + long, "A", "a", "é", "F"]
        for seed in 0..<30 {
            var generator = SeededGenerator(seed: seed)
            let together = names.shuffled(using: &generator).map { photo($0 + ".jpg") }
            #expect(captions(of: together, GridOptions(order: .name)) == names)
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
        let shown = snapshot(of: photos)
        let after = shown.tiles(beyond: shown.first!, forwards: true, count: 5)
        #expect(captions(after, among: photos) == ["beach", "attic"])
        let before = shown.tiles(beyond: shown.indexPath(at: 2)!, forwards: false, count: 1)
        #expect(captions(before, among: photos) == ["beach"])
    }

    @Test(arguments: GridOptions.Grouping.allCases)
    func countsMonthsAndFindsDays(grouping: GridOptions.Grouping) {
        let shown = snapshot(of: photos, GridOptions(grouping: grouping))
        let months = shown.months.sorted { $0.time > $1.time }
        #expect(months.map { $0.time.formatted("%F") } == ["2021-07-01", "2019-12-01"])
        #expect(months.map(\.count) == [2, 1])
        let found = ["2030-01-01", "2021-07-04", "2020-07-03", "1990-01-01"].map {
            shown[shown.indexPath(near: DateSpan(typed: $0)!)!]!
        }
        #expect(captions(found, among: photos) == ["Café", "beach", "attic", "attic"])
    }

    @Test func takesFileChangesWhileLateResultsAreHeldBack() {
        let all = ["a", "c", "e", "g"].map { photo($0 + ".jpg", taken: "2020:01:01") }
        let come = [photo("d.jpg", taken: "2020:01:01"), photo("new.jpg", taken: "2024:01:01")]
        let late = photo("late.jpg", taken: "2020:01:02")
        var next = snapshot(of: all.dropFirst() + come + [late])
        next.revision = 1
        next.changes = FileChanges(ids: Set((come + [all[0]]).map(\.id)), in: next)
        let held = snapshot(of: all).applyingFileChanges(of: next)
        #expect(
            held.sections.map { captions($0.tiles, among: all + come) } == [
                ["new"], ["g", "e", "d", "c"],
            ])
        #expect(held.revision == 1 && held.months.map(\.count) == [1, 4])
    }

    @Test func knowsWhetherLateResultsWouldMoveWhatIsShown() {
        let all = (10..<30).map { photo("\($0).jpg", taken: "2020:01:01") }
        let visible = (4..<12).map { IndexPath(item: $0, section: 0) }
        func isSteady(_ next: [Photo]) -> Bool {
            snapshot(of: all).looksTheSame(in: snapshot(of: next), visible: visible, columns: 4)
        }
        #expect(
            isSteady(
                all + [photo("x.jpg", taken: "2022:01:01"), photo("0.jpg", taken: "2020:01:01")]))
        #expect(isSteady(all + (90..<94).map { photo("\($0).jpg", taken: "2020:01:01") }))
        #expect(!isSteady(all + [photo("99.jpg", taken: "2020:01:01")]))
        #expect(!isSteady(all + [photo("23b.jpg", taken: "2020:01:01")]))
        #expect(!isSteady(all.filter { $0.caption != "21" }))
    }
}
