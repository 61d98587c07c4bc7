import Foundation
import Platform
import TestSupport
import Testing
import WindowKit
import WindowTestSupport

@testable import TaskCore
@testable import TaskList

@MainActor @Suite(.serialized)
struct ReminderOfferTests {
    @Test func theFirstReminderBringsAnOfferAndTheMenuTurnsItOff() async throws {
        try await TaskWindow.with("Call") { app in
            // It stands for Rowan, in a folder whose name needs quoting.
            let program = app.folder["my $5 \"best\" rowan"]
            try "#!/bin/sh\necho \"$@\" >>\(app.folder["started"])\n".write(
                toFile: program, atomically: false, encoding: .utf8)
            chmod(program, 0o700)
            let entry = ReminderService.loginEntry(
                applicationID: "test", program: program, in: .inside(app.folder.path))
            func starts() -> String? {
                try? String(contentsOfFile: app.folder["started"], encoding: .utf8)
            }
            app.controller.startReminders(on: DesktopNotices(applicationID: "test"), entry: entry)
            let id = try app.store.document().tasks[0].id
            try app.store.edit {
                try $0.update([id]) {
                    $0.reminders = [.at(Timestamp.now.adding(milliseconds: 3_600_000))]
                }
            }
            try await wait(for: "the offer") { app.window.toast.button.title == "Turn On" }
            try await settle(milliseconds: 400)
            try await Input.click(app.window.toast.button)
            try await wait { entry.isOn && starts() == "tasks remind --at-login\n" }
            // A desktop reads the entry as GLib does.
            try ScratchHome().run("gio", ["launch", entry.path.description])
            try await wait { starts() == String(repeating: "tasks remind --at-login\n", count: 2) }
            let item = try #require(app.controller.reminders?.menuItem)
            #expect(item.isOn)
            _ = item.perform()
            try await wait {
                app.window.toast.message == "Reminders now come only while this window is open."
            }
            #expect(entry.path.withCString { access($0, F_OK) } != 0)
        }
    }
}
