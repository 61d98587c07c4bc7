import Foundation
import GtkCollection
import PhotoCore
import Platform
import TestSupport
import Testing
import WindowKit
import WindowTestSupport

@testable import PhotoList

/// The window's keys and clicks reach the browser's rules.
@MainActor @Suite(.serialized)
struct BrowsingTests {
    @Test func backAndForwardReturnToWhereEachFolderWasLeft() async throws {
        let photos = try await PhotoWindow(PhotoWindow.pictures(150))
        defer { photos.close() }
        try await Input.press("Next", "Next", "Next")
        try await settle()
        let shown = photos.cells.map(\.caption.text)
        let other = try PhotoWindow.pictures(2)
        photos.browser.open(BytePath(other.path))
        try await wait { photos.captions == ["0", "1"] }
        try await Input.press("alt+Left")
        try await wait { photos.cells.map(\.caption.text) == shown }
        try await Input.press("alt+Right")
        try await wait { photos.cells.map(\.caption.text) == ["0", "1"] }
        withExtendedLifetime(other) {}
    }

    @Test func aClickThatOpensAPictureLeavesTheSelection() async throws {
        let photos = try await PhotoWindow(PhotoWindow.pictures(6))
        defer { photos.close() }
        for index in [1, 4] { try await Input.click(photos.cells[index].tile, holding: "ctrl") }
        for (clicked, next) in [(1, 4), (2, 3)] {
            try await Input.click(photos.cells[clicked].tile)
            try await Input.press("Right")
            try await photos.waitForViewer(on: next)
            try await Input.press("Escape")
            try await settle()
            #expect(photos.selection == ["1", "4"] && photos.grid.cursorIndex == next)
        }
    }

    @Test func theZoomStaysForTheNextPictureButNotTheNextViewing() async throws {
        let photos = try await PhotoWindow(PhotoWindow.pictures(2, width: 1600), file: "0.png")
        defer { photos.close() }
        let canvas = photos.viewer.picture.canvas
        try await photos.waitForViewer(on: 0)
        try await Input.press("ctrl+1", "Down")
        let origin = canvas.viewport.origin
        try await Input.press("Right")
        try await photos.waitForViewer(on: 1)
        try await wait { canvas.bitmap?.size.width == 1600 }
        #expect(canvas.viewport.zoom == 1 && canvas.viewport.origin == origin)
        try await Input.press("Escape", "Return")
        try await photos.waitForViewer(on: 1)
        #expect(canvas.viewport.isFitted)
    }

    @Test func picturesThatAreAwayShowFromTheirThumbnailsAndCannotBeTrashed() async throws {
        let photos = try await PhotoWindow(PhotoWindow.pictures(2))
        defer { photos.close() }
        try await wait { photos.cells.count == 2 && photos.shows(1, in: photos.cells[1].tile) }
        let elsewhere = try ScratchFolder()
        rename(photos.folder.path, elsewhere["drive"])
        defer { rename(elsewhere["drive"], photos.folder.path) }
        try await wait {
            photos.cells.allSatisfy { $0.mark?.label.text == "Away" && $0.photo?.isAway == true }
                && photos.shows(1, in: photos.cells[1].tile)
        }
        try await Input.press("End", "Return", "Delete")
        try await wait {
            photos.window.toast.message == "“1.png” is away. Is its drive plugged in?"
                && photos.shows(1, in: photos.viewer.picture.canvas.area)
        }
        #expect(photos.viewer.picture.mark.isOnScreen)
    }

    @Test func typingGoesToAName() async throws {
        let photos = try await PhotoWindow(PhotoWindow.pictures(150))
        defer { photos.close() }
        try await Input.type("/137")
        try await wait {
            photos.selection == ["137"] && photos.cells.contains { $0.caption.text == "137" }
        }
    }
}
