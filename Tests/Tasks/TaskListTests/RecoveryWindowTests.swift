import CGtk
import Database
import Foundation
import GtkCollection
import TestSupport
import Testing
import WindowKit
import WindowTestSupport

@testable import TaskCore
@testable import TaskList

/// The ways in which the window gets a user's work back.
@MainActor @Suite(.serialized)
struct RecoveryWindowTests {
    @Test func undoScrollsToWhatItBringsBack() async throws {
        try await TaskWindow.with("a") { app in
            let last = try app.store.edit { editor in
                try (1...200).map { try editor.add(TaskRecord(title: "\($0)")) }[199]
            }
            try app.store.edit { try $0.remove([last.id]) }
            try await wait { app.model.tree.count == 200 }
            try await Input.press("ctrl+z")
            try await wait(for: "the restored row") {
                app.controller.list.view.visibleIndexPaths.contains(
                    IndexPath(item: 200, section: 0))
            }
        }
    }

    @Test func theHiddenEntryGetsNoKeysWhileTheStoreIsInTrouble() async throws {
        try await TaskWindow.with("a") { app in
            app.controller.page.show(.trouble("Unreadable", isDamage: false))
            app.controller.reopen(Launch())
            #expect(!app.controller.page.newTask.entry.hasFocus)
        }
    }

    @Test func aMissingStoreOffersItsBackup() async throws {
        try await TaskWindow.with("kept") { app in
            try app.controller.session.backups.makeIfDue(of: app.store)
            try Files.locking(app.folder.path) {
                for suffix in ["-wal", "-shm", ""] { unlink(app.store.path + suffix) }
            }
            try await app.acceptBackup()
            try await app.shows("kept")
        }
    }

    @Test func aBackupCopiedOverTheOpenStoreShowsAndTheWindowSaysWhatItKept() async throws {
        try await TaskWindow.with("kept") { app in
            try app.controller.session.backups.makeIfDue(of: app.store)
            try await Input.type("later\r")
            try await app.shows("kept later")
            let backup = try #require(app.controller.session.backups.newestGood)
            try Data(contentsOf: URL(fileURLWithPath: backup.path))
                .write(to: URL(fileURLWithPath: app.store.path), options: .atomic)
            try await app.shows("kept")
            try await wait { app.window.toast.message?.contains("tasks.db.stray-") == true }
        }
    }

    @Test(arguments: [false, true]) func closingAsksAboutATaskNotYetAdded(inFooter: Bool)
        async throws
    {
        try await TaskWindow.with("a") { app in
            if inFooter {
                let footer = app.controller.list.view.footer(in: 0) as? GroupFooterCell
                try await Input.click(try #require(footer).button)
            }
            try await Input.type("milk")
            try await Input.press("ctrl+w")
            #expect(try await app.answer("Escape") == "Close Without Saving?")
            try await Input.press("ctrl+w")
            try await app.answer("Right", "space")
            try await wait { app.window.isDestroyed }
        }
    }

    @Test func closingStoresNotesThatAFullDiskRefused() async throws {
        try await TaskWindow.with("a", "b") { app in
            @MainActor func limit(pages: Int) {
                app.controller.session.useStore {
                    try $0.database.execute("PRAGMA max_page_count = \(pages)")
                } then: { _ in
                }
            }
            let long = String(repeating: "n ", count: 5000)
            Clipboard.copy(text: long)
            try await Input.press("Down", "Return")
            let pane = try #require(app.controller.details.pane)
            limit(pages: 1)
            pane.notes.focus()
            try await Input.press("ctrl+v")
            try await wait { pane.notes.text == long }
            app.controller.list.view.select([IndexPath(item: 1, section: 0)])
            app.controller.details.refresh()
            try await wait(for: "the message") { gtk_grab_get_current() != nil }
            #expect(try app.stored("a")?.notes == "")
            try await app.answer("Escape")
            try await Input.press("ctrl+w")
            #expect(try await app.answer("Escape") == "Close Without Saving?")
            #expect(!app.window.isDestroyed)
            limit(pages: 9999)
            try await Input.press("ctrl+w")
            try await wait { app.window.isDestroyed }
            #expect(try app.stored("a")?.notes == long)
        }
    }
}
