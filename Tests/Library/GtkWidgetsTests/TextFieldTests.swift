import CGtk
import GtkWidgets
import Testing
import WindowTestSupport

@MainActor @Suite(.serialized) struct TextFieldTests {
    private func show(isEntry: Bool) async throws -> (Window, any TextField) {
        TestDisplay.start()
        let field: any TextField = isEntry ? Entry() : TextView(name: "Notes")
        let content: Widget = (field as? TextView).map { TextFrame($0, scrolls: true) } ?? field
        let window = try await TestDisplay.show(Box(.vertical, [content]))
        field.focus()
        return (window, field)
    }

    @Test(arguments: [false, true]) func typingOverASelectionIsUndoneWhole(isEntry: Bool)
        async throws
    {
        let (window, field) = try await show(isEntry: isEntry)
        defer { window.destroy() }
        field.text = "set é😀 by the program"
        try await Input.press("ctrl+z", "ctrl+a")
        try await Input.type("new")
        try await wait { field.text == "new" }
        try await Input.press("ctrl+z", "ctrl+z")
        try await wait { field.text == "set é😀 by the program" }
        try await Input.press("ctrl+shift+z")
        try await Input.type("er")
        try await wait { field.text == "newer" }
    }

    /// By Pango's own way, each of these arrows would take many seconds.
    @Test(arguments: [false, true]) func theArrowsWorkInAHugeLine(isEntry: Bool) async throws {
        let (window, field) = try await show(isEntry: isEntry)
        defer { window.destroy() }
        field.text = String(repeating: "x", count: 60_000) + "abc"
        try await Input.press("ctrl+End", "Left", "Left", "shift+Right", "1")
        try await wait { field.text.hasSuffix("xa1c") }
    }

    @Test(arguments: [false, true]) func theEmojiChooserIsFreedAfterEachUse(isEntry: Bool)
        async throws
    {
        let (window, field) = try await show(isEntry: isEntry)
        defer { window.destroy() }
        for _ in 0..<2 {
            try await Input.press("ctrl+period")
            try await wait(for: "the chooser") { gtk_grab_get_current() != nil }
            let chooser = UnsafeMutablePointer<gpointer?>.allocate(capacity: 1)
            chooser.initialize(to: gtk_grab_get_current())
            g_object_add_weak_pointer(chooser.pointee?.cast(), chooser)
            try await Input.press("Escape")
            try await wait(for: "the chooser to be freed") { chooser.pointee == nil }
            chooser.deallocate()
        }
        #expect(field.hasFocus)
    }
}
