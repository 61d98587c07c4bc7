import Foundation
import GtkCollection
import PhotoCore
import Platform
import TestSupport
import Testing
import WindowKit
import WindowTestSupport

@testable import PhotoList

extension PhotoWindow {
    var sidebar: PhotoSidebar { controller.frame.sidebar }
    var rows: [SidebarCell] {
        let view = sidebar.panel.view
        return view.visibleIndexPaths.compactMap { view.cell(at: $0) as? SidebarCell }
    }
    var rowTexts: [String] {
        rows.map { $0.name.text + ($0.count.isVisible ? " " + $0.count.text : "") }
    }
    var markedRow: String? {
        sidebar.trees.row(at: sidebar.panel.view.selectedIndexPaths.first)?.title
    }

    func clickRow(_ title: String, x: Int? = nil, button: Int = 1) async throws {
        try await wait(for: "the row \(title)") { rows.contains { $0.name.text == title } }
        try await window.nextFrame()
        try await Input.click(
            try #require(rows.first { $0.name.text == title }).name, x: x, button: button)
    }

    /// Shows the library folder Family: picture 0, 1 and 2 in Alps, and 3 in Alps/Huts from June 2014.
    static func family() async throws -> PhotoWindow {
        let folder = try ScratchFolder()
        try FileManager.default.createDirectory(
            atPath: folder["Family/Alps/Huts"], withIntermediateDirectories: true)
        for (number, place) in ["", "Alps/", "Alps/", "Alps/Huts/"].enumerated() {
            write(number, to: folder["Family/\(place)\(number).png"])
        }
        let june = timeval(tv_sec: 1_402_833_600, tv_usec: 0)
        utimes(folder["Family/Alps/Huts/3.png"], [june, june])
        let photos = try await PhotoWindow(folder, file: "Family")
        photos.browser.addToLibrary(BytePath(folder["Family"]))
        try await wait(for: "the rows") { photos.rowTexts == ["Timeline 4", "Family 4", "Alps 3"] }
        return photos
    }
}

@MainActor @Suite(.serialized)
struct SidebarTests {
    @Test func aClickShowsAFolderAndItsMenuChangesItAndTheLibrary() async throws {
        let photos = try await PhotoWindow.family()
        defer { photos.close() }
        #expect(photos.markedRow == "Family")
        try await photos.clickRow("Alps")
        try await wait { photos.captions == ["1", "2", "3"] && photos.grid.view.containsFocus }
        try await photos.clickRow("Alps", button: 3)
        try await settle(milliseconds: 300)
        try await Input.press("End", "Return")
        try await wait { photos.captions == ["1", "2"] }
        #expect(photos.markedRow == "Alps")
        try await photos.clickRow("Family", button: 3)
        try await settle(milliseconds: 300)
        #expect(photos.window.title == "Alps" && photos.markedRow == "Alps")
        try await Input.press("End", "Return")
        try await wait { photos.browser.libraryFolders.isEmpty && photos.rows.isEmpty }
        try await settle(milliseconds: 400)
        try await Input.click(
            #require(
                photos.window.descendants.first { ($0 as? Button)?.title == "Undo" }))
        try await wait { photos.rowTexts.contains("Family 4") }
        #expect(FileManager.default.fileExists(atPath: photos.folder["Family/0.png"]))
    }

    @Test func theKeysWalkTheTreesAndKeepTheFocus() async throws {
        let photos = try await PhotoWindow.family()
        defer { photos.close() }
        try await Input.press("F6", "Down", "Right", "Down")
        try await wait { photos.captions == ["3"] && photos.markedRow == "Huts" }
        try await Input.press("Home", "Right", "Down", "Down", "Right", "Down")
        try await wait { photos.markedRow == "June" && photos.captions.count == 4 }
        #expect(photos.rowTexts.prefix(4) == ["Timeline 4", "2020 3", "2014 1", "June 1"])
        #expect(photos.browser.place == .timeline && photos.sidebar.panel.view.containsFocus)
        try await Input.press("F6")
        #expect(photos.grid.view.containsFocus)
    }

    @Test func aYearScrollsTheTimelineEachTimeThatItIsClicked() async throws {
        let folder = try PhotoWindow.pictures(200)
        let june = timeval(tv_sec: 1_402_833_600, tv_usec: 0)
        for number in 100..<200 { utimes(folder["\(number).png"], [june, june]) }
        let photos = try await PhotoWindow(folder)
        defer { photos.close() }
        photos.browser.addToLibrary(BytePath(folder.path))
        try await wait { photos.rowTexts.first == "Timeline 200" }
        try await Input.press("F6", "Home", "Right")
        // At the same spot, the two would be a double click.
        for x in [2, 22] {
            try await photos.clickRow("2014", x: x)
            try await wait { photos.grid.view.visibleIndexPaths.last?.section == 1 }
            #expect(photos.markedRow == "2014")
            try await Input.press(x == 2 ? "Home" : "alt+Left")
            try await wait { photos.grid.view.visibleIndexPaths.last?.section == 0 }
        }
    }

    @Test func aFolderThatIsOpenedElsewhereIsUncoveredAndCountsFollowTheDisk() async throws {
        let photos = try await PhotoWindow.family()
        defer { photos.close() }
        photos.browser.open(BytePath(photos.folder["Family/Alps/Huts"]))
        try await wait { photos.markedRow == "Huts" }
        PhotoWindow.write(4, to: photos.folder["Family/Alps/Huts/4.png"])
        try await wait { photos.rowTexts == ["Timeline 5", "Family 5", "Alps 4", "Huts 2"] }
        #expect(photos.markedRow == "Huts")
        photos.browser.open(BytePath(photos.folder.path))
        try await wait { photos.markedRow == nil }
    }

    @Test func aFolderThatIsAwaySaysSo() async throws {
        let photos = try await PhotoWindow.family()
        defer { photos.close() }
        let elsewhere = try ScratchFolder()
        rename(photos.folder["Family"], elsewhere["drive"])
        defer { rename(elsewhere["drive"], photos.folder["Family"]) }
        try await wait { photos.rowTexts.contains("Family Away") }
    }

    @Test func aDriveHasARowWhileItIsPluggedIn() async throws {
        let photos = try await PhotoWindow.family()
        defer { photos.close() }
        try await wait(for: "the monitor") { photos.controller.frame.drives != nil }
        let card = try PhotoWindow.pictures(2)
        photos.browser.setDrives([PluggedDrive(name: "Card", root: BytePath(card.path))])
        try await photos.clickRow("Card")
        try await wait { photos.window.title == "Card" && photos.captions == ["0", "1"] }
        #expect(photos.sidebar.panel.view.header(in: 3) is SidebarHeading)
        photos.browser.setDrives([])
        try await wait { photos.rows.count == 3 && photos.markedRow == nil }
        #expect(photos.sidebar.panel.view.header(in: 3) == nil)
        withExtendedLifetime(card) {}
    }

    @Test func itsEdgeIsDraggedAndRemembered() async throws {
        let photos = try await PhotoWindow.family()
        defer { photos.close() }
        let panel = photos.sidebar.panel.widget
        let width = panel.allocatedWidth
        try await Input.drag(
            from: Input.point(in: panel, x: width), to: Input.point(in: panel, x: width + 70))
        try await wait { panel.allocatedWidth == width + 70 }
        let next = try await PhotoWindow(photos.folder, settings: photos.window.settings)
        defer { next.close() }
        #expect(next.sidebar.panel.widget.allocatedWidth == width + 70)
        next.window.settings[int: "sidebar-width"] = 700
        next.window.resize(width: 750, height: 600)
        try await wait { next.window.size.width == 750 }
        try await settle()
        #expect(next.sidebar.panel.widget.isOnScreen && next.grid.view.allocatedWidth > 280)
    }

    @Test func aPlaceThatIsOpenedElsewhereTakesTheKeyboard() async throws {
        let photos = try await PhotoWindow.family()
        defer { photos.close() }
        try await Input.press("F6")
        photos.browser.open(BytePath(photos.folder["Family/Alps"]))
        try await wait { photos.window.title == "Alps" && photos.grid.view.containsFocus }
    }

    @Test func onlyAClickOrEnterMountsADrive() async throws {
        let photos = try await PhotoWindow.family()
        defer { photos.close() }
        try await wait(for: "the monitor") { photos.controller.frame.drives != nil }
        var asked: [String] = []
        photos.browser.mountHandler = { drive, _ in asked.append(drive.name) }
        photos.browser.setDrives(
            [],
            unmounted: [UnmountedDrive(id: 1, name: "Card"), UnmountedDrive(id: 2, name: "Disk")])
        try await Input.press("F6", "End", "Up", "Return")
        try await photos.clickRow("Disk")
        try await wait { asked.count == 2 }
        #expect(asked == ["Card", "Disk"] && photos.markedRow == "Family")
    }

    @Test func theButtonsAndTheMouseGoBackAndForward() async throws {
        let photos = try await PhotoWindow.family()
        defer { photos.close() }
        let history = photos.controller.header.history
        #expect(!history.backButton.isEnabled && !history.forwardButton.isEnabled)
        try await photos.clickRow("Alps")
        let steps: [(Widget, Int, String)] = [
            (history.backButton, 1, "Family"), (history.forwardButton, 1, "Alps"),
            (photos.grid.view, 8, "Family"), (photos.sidebar.panel.view, 9, "Alps"),
        ]
        for (widget, button, place) in steps {
            try await Input.click(widget, button: button)
            try await wait { photos.window.title == place && photos.markedRow == place }
            #expect(history.forwardButton.isEnabled == (place == "Family"))
        }
    }

    @Test func itFoldsAwayWhenNarrowAndThenCoversTheGrid() async throws {
        let photos = try await PhotoWindow.family()
        defer { photos.close() }
        let panel = photos.sidebar.panel.widget
        for isShown in [false, true] {
            try await Input.press("ctrl+b")
            try await wait { panel.isOnScreen == isShown }
        }
        photos.window.resize(width: 360, height: 600)
        try await wait { photos.window.isNarrow && !panel.isOnScreen }
        for key in ["Escape", "Return", "ctrl+f"] {
            try await Input.press("F6", "End")
            try await wait { photos.window.title == "Alps" }
            #expect(panel.isOnScreen && !photos.grid.view.isOnScreen)
            try await Input.press(key)
            try await wait { !panel.isOnScreen && photos.grid.view.isOnScreen }
            #expect(photos.controller.page.widget.containsFocus)
        }
        #expect(photos.controller.page.controls.searchBar.entry.hasFocus)
    }

    @Test func fillingItDoesNotMoveTheGrid() async throws {
        let folder = try ScratchFolder()
        let window = AppWindow(TestDisplay.application, kind: .photos)
        let controller = PhotoListController(
            window: window,
            launch: Launch(location: BytePath(folder.path), folders: .inside(folder.path)))
        defer {
            controller.windowWillClose()
            window.destroy()
        }
        let sidebar = controller.frame.sidebar
        var widths: [Bool: Set<Int>] = [:]
        let panel = sidebar.panel.widget
        panel.connectEvent("draw") { [unowned sidebar, unowned panel] _ in
            widths[sidebar.isFilled, default: []].insert(panel.allocatedWidth)
            return false
        }
        try await window.presentAndWait()
        try await wait { widths[true] != nil }
        #expect(widths[false]?.count == 1 && widths[false] == widths[true])
    }
}
