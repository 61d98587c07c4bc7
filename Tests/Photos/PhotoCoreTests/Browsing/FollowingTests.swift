import Glibc
import PhotoTestSupport
import Platform
import Testing

@testable import PhotoCore

/// What the user was doing outlasts renames, jumps and slips.
@MainActor
struct FollowingTests {
    let album: Album

    init() throws { album = try Album() }

    @Test(arguments: [("a/in", "a/out", "a/out"), ("a", "z", "z/in")])
    func aRenamedFolderStaysOnShow(from: String, to: String, shown: String) async {
        album.addNumbered(20, in: "a/in/")
        let window = FakeWindow(album, opening: album.root)
        let browser = window.browser
        await window.settle(count: 20)
        browser.open(BytePath(album["a/in"]))
        #expect(await eventually { browser.title == "in" })
        await window.settle(count: 20)
        window.scroll(to: 8)
        window.select([9, 11])
        window.view(11)
        rename(album[from], album[to])
        #expect(
            await eventually { browser.viewedPhoto?.path == BytePath(album[shown + "/11.jpg"]) })
        #expect(browser.place?.folder == BytePath(album[shown]))
        #expect(window.selected == [9, 11] && window.top == 8 && browser.subtitle == "2 of 2")
        browser.goBack()
        browser.goForward()
        await window.settle(count: 20)
        #expect(window.top == 8)
    }

    @Test func picturesThatMoveOutLeaveTheirFolderOnShow() async {
        album.addNumbered(2, in: "a/")
        let window = FakeWindow(album, opening: album.root)
        await window.settle(count: 2)
        window.browser.go(to: .folder(BytePath(album["a"]), withSubfolders: true))
        await window.settle(count: 2)
        mkdir(album["b"], 0o700)
        for name in ["0.jpg", "1.jpg"] { rename(album["a/" + name], album["b/" + name]) }
        await window.settle(count: 0)
        #expect(window.browser.title == "a")
    }

    @Test func backUndoesAJumpAndKeepsTheSelection() async {
        let window = await FakeWindow.showing(60, in: album, daysApart: 31)
        let browser = window.browser
        window.select([1, 2])
        browser.go(toTypedDate: "2018")
        let tops = [0, window.top, 54]
        browser.noteJump()
        for fraction in [0.5, 0.9] { browser.scrub(to: fraction) }
        #expect(tops[1] > 0 && window.top == 54)
        for top in tops.reversed().dropFirst() {
            browser.goBack()
            #expect(window.top == top)
        }
        browser.goForward()
        #expect(window.top == tops[1] && window.selected == [1, 2])
    }

    @Test func aDateWithNoPicturesGoesToTheNearestAndSaysSo() async {
        // 13 September 2020, 26 February 2020 and 10 August 2019.
        let window = await FakeWindow.showing(3, in: album, daysApart: 200)
        for (date, top) in [("January 2020", 1), ("September 2019", 2), ("2020", 0)] {
            window.browser.go(toTypedDate: date)
            #expect(window.top == top)
        }
        #expect(window.messages.count == 2)
    }

    @Test func aYearIsMarkedOnlyWhileItIsInView() async throws {
        let window = await FakeWindow.showing(60, in: album, daysApart: 31)
        let browser = window.browser
        #expect(await eventually { browser.sidebar.first?.rows.first?.count == 60 })
        browser.choose(
            try #require(browser.sidebar[0].rows[0].children.first { $0.title == "2018" }))
        await window.settle(count: 60)
        window.scroll(to: window.top + 3)
        #expect(browser.currentRow == .year(2018))
        window.scroll(to: 0)
        #expect(browser.currentRow == .timeline)
    }

    @Test func trashAndUndoKeepTheViewerAmongTheTicked() async {
        let window = await FakeWindow.showing(9, in: album)
        let browser = window.browser
        func trash(_ number: Int, leaving count: Int) async {
            #expect(await eventually { browser.title == "\(number)" })
            browser.run(.move(to: BytePath(album.scratch["away"])), on: browser.targets)
            await window.settle(count: count)
        }
        window.select([1, 4, 7])
        window.view(4)
        await trash(4, leaving: 8)
        browser.undo()
        #expect(await eventually { browser.title == "4" && browser.subtitle == "2 of 3" })
        await trash(4, leaving: 8)
        await trash(7, leaving: 7)
        #expect(browser.title == "1" && browser.subtitle == "1 of 1")
        await trash(1, leaving: 6)
        #expect(browser.viewer == nil && browser.targetCount == 0)
    }

    @Test func aClickOnAGapLeavesTheTicks() async {
        let window = await FakeWindow.showing(9, in: album)
        window.select([1, 4])
        window.select([], by: .click)
        #expect(window.selected == [1, 4])
        window.select([2], by: .click)
        window.select([], by: .click)
        #expect(window.selected == [])
    }

    @Test func nothingIsDecodedAheadWhileAnIdleScreenMayYetBeReplaced() async {
        let window = await FakeWindow.showing(20, in: album)
        var ahead: Int {
            window.browser.needs.wish(for: window.browser.grid, viewer: nil, tileSize: .row(160))
                .ahead.count
        }
        #expect(ahead == 3)
        window.receive(window.tiles, .readingDates(done: 0))
        #expect(ahead == 0)
        window.scroll(to: 2)
        #expect(ahead == 3)
    }
}
