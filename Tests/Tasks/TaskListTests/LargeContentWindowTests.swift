import CGtk
import GtkCollection
import TestSupport
import Testing
import WindowKit
import WindowTestSupport

@testable import TaskCore
@testable import TaskList

/// Very many or very long things cost what is on screen.
@MainActor @Suite(.serialized) struct LargeContentWindowTests {
    private func addSections(to app: TaskWindow) async throws {
        let names = (1...5000).map { "Project \($0)" } + ["Tromsø <b>"]
        let sections = names.map { SectionRecord(name: $0) }
        try app.store.edit { _ = try $0.merge(TaskDocument(sections: sections)) }
        try await wait(seconds: 60) { app.model.tree.directory.sections.count == 5002 }
    }

    @Test func aSectionIsFoundAmongThousands() async throws {
        try await TaskWindow.with("a") { app in
            try await addSections(to: app)
            try await Input.press("Down", "alt+s")
            try await wait {
                app.controller.pickers.choices?.view.visibleIndexPaths.isEmpty == false
            }
            let picker = try #require(app.controller.pickers.choices)
            #expect(picker.view.descendants.count { $0 is Label } < 40)
            let bounds = try #require(picker.widget.bounds(in: app.window))
            #expect(bounds.y >= 0 && bounds.y + bounds.height <= app.window.allocatedHeight)
            try await Input.type("nowhere\r")
            try await Input.press("ctrl+a")
            try await Input.type("project 77")
            try await Input.press("Down", "Return")
            try await wait {
                try app.stored("a").flatMap { app.model.tree.directory.section($0.section) }?.name
                    == "Project 770"
            }

            try await Input.press("ctrl+e")
            try await wait { app.controller.transfer.currentExport?.dialog.isOnScreen == true }
            let scope = try #require(app.controller.transfer.currentExport?.scope)
            try await Input.click(scope.field)
            try await Input.type("tromso")
            // All tasks, the list and its Inbox come first.
            try await wait { scope.selectedIndex == 5003 }
            #expect(scope.view.descendants.count { $0 is Label } < 40)
        }
    }

    @Test func onlyAHugeParagraphOfANoteIsLeftUnwrapped() async throws {
        try await TaskWindow.with("a") { app in
            try await Input.press("Down", "Return")
            let notes = try #require(app.controller.details.pane).notes
            let id = try #require(try app.stored("a")).id
            // How many lines of the screen each paragraph of the notes takes.
            @MainActor func lines() -> [Int] {
                let buffer = gtk_text_view_get_buffer(notes.cast())
                return (0..<gtk_text_buffer_get_line_count(buffer)).map { paragraph in
                    var (position, count) = (GtkTextIter(), 1)
                    gtk_text_buffer_get_iter_at_line(buffer, &position, paragraph)
                    while gtk_text_view_forward_display_line(notes.cast(), &position) != 0,
                        gtk_text_iter_get_line(&position) == paragraph, count < 3
                    { count += 1 }
                    return count
                }
            }
            let words = String(repeating: "wörd ", count: 50)
            let text = [words, String(repeating: "x", count: 100_000), words].joined(
                separator: "\n")
            try app.store.edit { try $0.update([id]) { $0.notes = text } }
            try await wait { notes.text == text }
            try await app.window.nextFrame()
            #expect(lines() == [3, 1, 3])

            // The paragraph gets a new first character, and then a new long one comes before it.
            notes.focus()
            var start = GtkTextIter()
            gtk_text_buffer_get_iter_at_line(gtk_text_view_get_buffer(notes.cast()), &start, 1)
            gtk_text_buffer_place_cursor(gtk_text_view_get_buffer(notes.cast()), &start)
            Clipboard.copy(text: String(repeating: "y", count: 20_000) + "\n")
            try await Input.press("z", "Left", "ctrl+v")
            try await wait { notes.text.utf8.count == text.utf8.count + 20_002 }
            #expect(lines() == [3, 3, 1, 3])
        }
    }

    /// The window stays open, so no widget has let go of its handlers.
    @Test func theControllerAloneOwnsItsParts() async throws {
        let folder = try ScratchFolder()
        let window = AppWindow(TestDisplay.application, kind: .tasks)
        defer { window.destroy() }
        var controller =
            TaskListController.prepare(Launch(folders: .inside(folder.path), isDemo: true))(window)
            as? TaskListController
        try await window.presentAndWait()
        try await wait { controller?.list.view.visibleIndexPaths.isEmpty == false }
        try await Input.press(
            "Down", "Return", "alt+s", "Escape", "alt+d", "Escape", "F10", "Escape")
        let parts = Mirror(reflecting: controller!).children.filter { $0.label != "application" }
            .compactMap { child -> (() -> String?)? in
                guard type(of: child.value) is AnyClass else { return nil }
                let label = child.label
                return { [weak part = child.value as AnyObject] in part == nil ? nil : label }
            }
        #expect(parts.count > 10)
        controller = nil
        try? await wait(seconds: 5) { parts.compactMap { $0() }.isEmpty }
        #expect(parts.compactMap { $0() } == [])
    }
}
