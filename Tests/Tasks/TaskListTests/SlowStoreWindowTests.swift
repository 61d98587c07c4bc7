import CGtk
import GtkCollection
import Testing
import WindowKit
import WindowTestSupport

@testable import TaskCore
@testable import TaskList

/// The window while another program holds the store's lock. These tests hold it on the main
/// thread, so they would never end if that thread waited for it.
@MainActor @Suite(.serialized) struct SlowStoreWindowTests {
    @Test func typingGoesOnAndIsStoredInOrder() async throws {
        try await TaskWindow.with("a") { app in
            try await app.whileLocked {
                try await Input.type("b\rc\rhalf")
                try await wait { app.controller.page.newTask.text == "half" }
                #expect(app.window.descendants.contains { $0 is Spinner && $0.isOnScreen })
                try await app.shows("a")
            }
            try await app.shows("a b c")
            #expect(!app.window.descendants.contains { $0 is Spinner && $0.isOnScreen })
        }
    }

    @Test func aDraftStaysWithItsTaskUntilItIsStored() async throws {
        try await TaskWindow.with("a", "b") { app in
            try await app.whileLocked {
                try await Input.press("Down", "ctrl+i")
                try await Input.type("new\r")
                try await Input.press("ctrl+l", "Down")
                try await wait { app.controller.details.pane?.title.text == "b" }
                try await Input.press("Up")
                try await wait { app.controller.details.pane?.title.text == "new" }
            }
            try await app.shows("new b")
        }
    }

    @Test func closingSaysWhyItWaitsAndGoesOnByItself() async throws {
        try await TaskWindow.with("a") { app in
            try await app.whileLocked {
                try await Input.type("b\r")
                try await Input.press("ctrl+w")
                #expect(try await app.answer("Escape") == "Still Saving…")
                try await Input.press("ctrl+w")
                try await wait(for: "the notice") { gtk_grab_get_current() != nil }
            }
            try await wait { app.window.isDestroyed }
            #expect(try await app.storedTitles() == ["a", "b"])
        }
    }

    @Test func whatIsDiscardedIsNotStoredLater() async throws {
        try await TaskWindow.with("a") { app in
            try await app.whileLocked {
                try await Input.type("b\r")
                try await Input.press("ctrl+w")
                try await app.answer("Right", "space")
                try await wait { app.window.isDestroyed }
            }
            #expect(try await app.storedTitles() == ["a"])
        }
    }

    @Test func aForcedCloseStillStoresTheTyping() async throws {
        try await TaskWindow.with("a") { app in
            try await app.whileLocked {
                try await Input.press("Down", "F2")
                try await Input.type("typed")
                app.close()
                try await settle()
            }
            #expect(try await app.storedTitles() == ["typed"])
        }
    }
}
