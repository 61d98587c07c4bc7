import CGtk
import Foundation
import GtkCollection
import Platform
import TaskCore
import TestSupport
import Testing
import WindowKit
import WindowTestSupport

@testable import TaskList

@MainActor @Suite(.serialized)
struct TransferWindowTests {
    @Test func aChosenFileIsPreviewedThenStoredAsOneUndoStep() async throws {
        try await TaskWindow.with("Old") { app in
            let file = try app.file("plan.md", "# Home\n- [ ] <b>Paint\n  - [x] Tape\n- [-] Nope")
            try await Input.press("ctrl+o")
            try await app.choose(file.description)
            let preview = try await app.preview()
            for text in ["2 tasks found", "Home", "<b>Paint", "Line 4"] {
                #expect(preview.dialog.texts.contains { $0.hasPrefix(text) }, "\(text)")
            }
            #expect(preview.dialog.minimumWidth <= 360)
            #expect(try app.store.document().tasks.count == 1)
            try await Input.press("Return")
            try await app.shows("Old | <b>Paint >Tape")
            #expect(app.window.toast.message == "Imported 2 tasks.")
            try await settle(milliseconds: 400)
            try await Input.click(app.window.toast.button)
            try await app.shows("Old")
        }
    }

    @Test func aFileDroppedFromAnotherProgramIsPreviewed() async throws {
        try await TaskWindow.with("Old") { app in
            let script = """
                import sys, gi
                gi.require_version('Gtk', '3.0')
                from gi.repository import Gtk, Gdk
                w = Gtk.Window(type=Gtk.WindowType.POPUP, default_width=40, default_height=40)
                w.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
                w.drag_source_add_uri_targets()
                w.connect('drag-data-get', lambda w, c, data, *_: data.set_uris([sys.argv[1]]))
                w.connect('map-event', lambda *_: open('shown', 'w').close())
                w.move(0, 0); w.show(); Gtk.main()
                """
            let other = try RunningProgram(
                "/usr/bin/python3", ["-c", script, try app.file("my list.txt", "Dropped").uri],
                in: app.folder.path, environment: ProcessInfo.processInfo.environment)
            defer { other.signal(SIGTERM) }
            try await wait { FileManager.default.fileExists(atPath: app.folder["shown"]) }
            try await Input.drag(
                from: (20, 20), to: Input.point(in: try app.cell("Old").title.label)
            ) {
                try await settle(milliseconds: 200)
            }
            try await Input.click(app.preview().acceptButton)
            try await app.shows("Old Dropped")
        }
    }

    @Test func ambiguousDatesMustBeSettledFirst() async throws {
        try await TaskWindow.with { app in
            app.transfer.importFiles([try app.file("a.csv", "Task,Due\nPay,03/04/2027")])
            let preview = try await app.preview()
            #expect(!preview.acceptButton.isEnabled)
            for (button, day) in zip(preview.dateChoices, ["2027-04-03", "2027-03-04"]) {
                try await Input.click(button)
                let name = try #require(Day(iso: day)).name(today: .today)
                try await wait {
                    preview.acceptButton.isEnabled && preview.dialog.texts.contains(name)
                }
            }
            #expect(preview.dateChoices.map(\.isOn) == [false, true])
            try await Input.press("Return")
            try await app.shows("Pay")
            #expect(try app.stored("Pay")?.due == Day(iso: "2027-03-04"))
        }
    }

    @Test func aFileWithNoTasksSaysSoAndTheNextOneFollows() async throws {
        try await TaskWindow.with { app in
            app.transfer.importFiles([try app.file("a.md", "Prose"), try app.file("b.txt", "Next")])
            let alert = try await app.activeDialog()
            #expect(alert.texts.contains("Can’t Import “a.md”"))
            try await Input.press("Escape")
            #expect(try await app.preview().dialog.texts.contains("Next"))
            try await Input.press("Escape")
            try await wait { app.transfer.currentImport == nil }
            #expect(try app.store.document().tasks == [])
        }
    }

    @Test func aLongImportShowsProgressAndCanBeCancelled() async throws {
        try await TaskWindow.with { app in
            app.transfer.importFiles([try app.file("a.txt", "a\nb")])
            let preview = try await app.preview()
            let gate = DispatchSemaphore(value: 0)
            defer { gate.signal() }
            app.controller.session.useStore { _ in
                gate.wait()
            } then: { _ in
            }
            try await Input.click(preview.acceptButton)
            try await wait { app.transfer.currentImport?.progress?.dialog?.isActive == true }
            try await Input.press("Escape")
            gate.signal()
            try await wait { app.transfer.currentImport == nil }
            #expect(try app.store.document().tasks == [] && app.window.toast.message == nil)
        }
    }

    @Test func aLongExportShowsProgressAndCanBeCancelled() async throws {
        try await TaskWindow.with("Old") { app in
            let file = try app.file("a.md", "before")
            let gate = DispatchSemaphore(value: 0)
            defer { gate.signal() }
            app.controller.session.useStore { _ in
                gate.wait()
            } then: { _ in
            }
            app.transfer.write(.init(format: .markdown, scope: .all, path: file))
            try await app.activeDialog(of: gtk_dialog_get_type())
            try await Input.press("Escape")
            gate.signal()
            await withCheckedContinuation { drained in
                app.controller.session.useStore { _ in
                } then: { _ in
                    drained.resume()
                }
            }
            #expect(try app.text(of: "a.md") == "before" && app.window.toast.message == nil)
        }
    }

    @Test func pastedLinesAreOfferedInTheEntryAndInTheList() async throws {
        try await TaskWindow.with("Old #Shop") { app in
            Clipboard.copy(text: "- Eggs\n- Milk\n")
            try await Input.press("ctrl+v")
            #expect(try await app.preview().heading.text == "2 tasks found")
            try await Input.press("Return")
            try await app.shows("Eggs Milk | Old")
            try await Input.press("ctrl+l", "End")
            try await Input.press("ctrl+v")
            try await Input.click(app.preview().acceptButton)
            try await app.shows("Eggs Milk | Old Eggs Milk")
        }
    }

    @Test func allTasksOrOneSectionAreExported() async throws {
        try await TaskWindow.with("Old", "Eggs #Shop") { app in
            try await Input.press("ctrl+e")
            try await app.export(to: "all.json", says: "Exported 2 tasks to “all.json”")
            #expect(try app.text(of: "all.json").contains("\"Old\""))
            app.transfer.export(section: try #require(try app.stored("Eggs")).section)
            app.transfer.currentExport?.formats.selectedIndex = 1
            try await app.export(to: "shop.txt", says: "Exported 1 task to “shop.txt”")
            #expect(try app.text(of: "shop.txt") == "## Shop\n\n- [ ] Eggs\n")
        }
    }

    @Test func aListIsExportedWithItsSections() async throws {
        try await TaskWindow.with("Old") { app in
            let work = try await app.openNewList("Work")
            app.transfer.importFiles([try app.file("a.txt", "Top\nLow +Later")])
            try await Input.click(app.preview().acceptButton)
            try await app.shows("Top | Low")
            app.transfer.export(list: work)
            let dialog = try #require(app.transfer.currentExport?.dialog)
            try await wait { dialog.texts.contains("Work › Later") }
            #expect(dialog.texts.contains("Tasks › Inbox") && !dialog.texts.contains("Work › Work"))
            try await app.export(to: "work.md", says: "Exported 2 tasks to “work.md”")
            #expect(
                try app.text(of: "work.md")
                    == "# Work <!-- rowan-list -->\n\n- [ ] Top\n\n## Later\n\n- [ ] Low\n")
        }
    }

    @Test func thePreviewSaysWhereTasksGoAndOffersANewList() async throws {
        try await TaskWindow.with("Old") { app in
            try await app.openNewList("Work")
            app.transfer.importFiles([try app.file("Trip.csv", "Task,Due\nPack,03/04/2027")])
            let preview = try await app.preview()
            #expect(preview.details.text.contains("go into the list “Work”"))
            try await Input.click(preview.dateChoices[0])
            try await wait { preview.acceptButton.isEnabled }
            try #require(preview.listChoice).menu.focus()
            try await Input.press("Down")
            try await wait { preview.details.text.contains("“Trip”. 1 list is new.") }
            try await Input.click(preview.acceptButton)
            try await wait { app.window.toast.message == "Imported 1 task. Added the list “Trip”." }
            let stored = try app.store.document()
            #expect(stored.directory.path(to: stored.tasks[1].section) == ["Trip"])
            #expect(stored.tasks[1].due == Day(iso: "2027-04-03"))
        }
    }

    @Test func linesPastedInTodayAreDueToday() async throws {
        try await TaskWindow.with("Old today") { app in
            app.controller.navigator.go(to: .today)
            app.transfer.offerPasted("Eggs\nMilk", into: .all)
            try await Input.click(app.preview().acceptButton)
            try await app.shows("Old Eggs Milk")
            #expect(try app.stored("Milk")?.due == .today)
        }
    }
}

extension Widget {
    fileprivate var isActive: Bool { gtk_window_is_active(cast()) != 0 }

    /// What its labels say, GTK's own included.
    fileprivate var texts: [String] {
        if isInstance(of: gtk_label_get_type()) {
            return [String(cString: gtk_label_get_text(cast()))]
        }
        guard isInstance(of: gtk_container_get_type()) else { return [] }
        return Self.widgets(gtk_container_get_children(cast())).flatMap(\.texts)
    }

    fileprivate static func widgets(_ list: UnsafeMutablePointer<GList>?) -> [Widget] {
        defer { g_list_free(list) }
        return (0..<g_list_length(list)).map {
            let pointer = g_list_nth_data(list, $0).assumingMemoryBound(to: GtkWidget.self)
            return wrapper(of: pointer) ?? Widget(wrapping: pointer)
        }
    }
}

extension TaskWindow {
    var transfer: TaskTransfer { controller.transfer }

    fileprivate func file(_ name: String, _ text: String) throws -> BytePath {
        try text.write(toFile: folder[name], atomically: true, encoding: .utf8)
        return BytePath(bytes: Array(folder[name].utf8))
    }

    @discardableResult
    fileprivate func openNewList(_ name: String) async throws -> UUID {
        let id = try store.edit { try $0.lists.add(ListRecord(name: name)).id }
        try await wait { controller.edits.model.tree.directory.list(id) != nil }
        controller.navigator.go(to: .list(id))
        return id
    }

    fileprivate func text(of name: String) throws -> String {
        try String(contentsOfFile: folder[name], encoding: .utf8)
    }

    fileprivate func preview() async throws -> ImportPreview {
        try await wait(for: "the preview") {
            transfer.currentImport?.preview?.dialog.isActive == true
        }
        try await settle()
        return try #require(transfer.currentImport?.preview)
    }

    @discardableResult
    fileprivate func activeDialog(of type: GType = gtk_message_dialog_get_type()) async throws
        -> Widget
    {
        var found: Widget?
        try await wait(for: "a dialog") {
            found = Widget.widgets(gtk_window_list_toplevels()).first {
                $0.isInstance(of: type) && $0.isActive
            }
            return found != nil
        }
        return try #require(found)
    }

    /// Types a path into the file chooser that is opening.
    fileprivate func choose(_ path: String) async throws {
        let chooser = try await activeDialog(of: gtk_file_chooser_dialog_get_type())
        try await Input.press("ctrl+l", "ctrl+a")
        try await Input.type(path)
        try await wait(for: "the path to be taken") {
            String(taking: gtk_file_chooser_get_filename(chooser.opaque)) == path
        }
        try await settle(milliseconds: 300)
        try await Input.press("Return")
    }

    fileprivate func export(to name: String, says message: String) async throws {
        try await wait { transfer.currentExport?.dialog.isActive == true }
        try await Input.press("Return")
        try await choose(folder[name])
        try await wait(for: message) { window.toast.message == message }
    }
}
