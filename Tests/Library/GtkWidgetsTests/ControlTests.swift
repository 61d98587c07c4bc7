import CGtk
import GtkWidgets
import Testing
import WindowTestSupport

@MainActor @Suite(.serialized) struct ControlTests {
    init() { TestDisplay.start() }

    @Test func handlersHearTheUserAndNotSetters() async throws {
        let (entry, check) = (Entry(), CheckButton("Done"))
        var heard: [String] = []
        entry.changeHandler = { heard.append($0) }
        entry.submitHandler = { heard.append("submit " + $0) }
        check.toggleHandler = { heard.append("\($0)") }
        entry.text = "set"
        check.isChecked = true
        let window = try await TestDisplay.show(Box(.vertical, [entry, check]))
        defer { window.destroy() }
        entry.focusAtEnd()
        try await Input.press("a", "Return")
        try await Input.click(check)
        try await wait { heard.count == 3 }
        #expect(heard == ["seta", "submit seta", "false"])
    }

    @Test func aKeyCapHasNoUnderscore() {
        let keys = ShortcutLabel("<Alt>Page_Up Page_Down")
        let children = gtk_container_get_children(keys.cast())
        defer { g_list_free(children) }
        let texts = (0..<g_list_length(children)).map {
            String(cString: gtk_label_get_text(g_list_nth_data(children, $0).cast()))
        }
        #expect(texts == ["Alt", "+", "Page Up", "/", "Page Down"])
    }

    @Test func keysTypedAsTheSearchBarOpensAreKept() async throws {
        let bar = SearchBar(placeholder: "Search")
        let window = try await TestDisplay.show(Box(.vertical, [bar, Button("Other")]))
        defer { window.destroy() }
        Shortcuts(for: window).add(Action("Find", shortcuts: ["<Control>f"]) { bar.isOpen = true })
        try await Input.xdotool(["key", "--delay", "0", "ctrl+f", "a", "b"])
        try await wait { bar.entry.text == "ab" }
        try await Input.press("Escape")
        try await wait { !bar.isOpen && bar.entry.text.isEmpty }
    }

    @Test func aLabelDrawsMarkupAsText() async throws {
        let label = Label()
        let window = try await TestDisplay.show(label, width: 200, height: 40)
        defer { window.destroy() }
        try await wait { Screenshot(of: label).colors.count == 1 }
        label.text = "<b></b>"
        try await wait { Screenshot(of: label).colors.count > 1 }
    }

    @Test func aSignalOfAnyShapeCallsAClosureUntilItIsDisconnected() {
        TestDisplay.start()
        let entry = Entry()
        var calls: [String] = []
        let inserting = entry.onSignal("insert-text") { calls.append("insert") }
        entry.onSignal("notify::sensitive") { calls.append("notify") }
        entry.text = "a"
        inserting.disconnect()
        entry.text = "b"
        entry.isEnabled = false
        #expect(calls == ["insert", "notify"])
    }
}
