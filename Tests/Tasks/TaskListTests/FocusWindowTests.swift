import CGtk
import GtkCollection
import Testing
import WindowKit
import WindowTestSupport

@testable import TaskCore
@testable import TaskList

/// A key acts on what has the focus, and nothing is changed out of sight.
@MainActor @Suite(.serialized) struct FocusWindowTests {
    @Test func undoTakesBackTypingBeforeItTakesBackATask() async throws {
        try await TaskWindow.with { app in
            let field = app.controller.page.newTask
            try await Input.type("first\rbuy milk")
            try await Input.press("ctrl+z")
            try await wait { field.text == "buy " }
            try await Input.press("ctrl+z", "ctrl+shift+z", "ctrl+y")
            try await wait { field.text == "buy milk" }
            try await Input.press("ctrl+a", "Delete", "ctrl+z")
            try await wait { field.text == "buy milk" }
            #expect(try await app.storedTitles() == ["first"])
            try await Input.press("ctrl+z", "ctrl+z", "ctrl+z")
            #expect(try await app.storedTitles() == [])
            try await Input.press("ctrl+shift+z")
            #expect(try await app.storedTitles() == ["first"] && field.text == "")
        }
    }

    @Test func aHeldUndoStopsAtTheEmptyFieldAndBackspacingGivesATaskUp() async throws {
        try await TaskWindow.with("a") { app in
            try await Input.type("half typed")
            try await Input.xdotool(["keydown", "ctrl+z", "sleep", "1.5", "keyup", "ctrl+z"])
            #expect(try await app.storedTitles() == ["a"] && app.controller.page.newTask.text == "")
            try await Input.press("x", "alt+1", "BackSpace", "ctrl+z")
            #expect(
                try await app.storedTitles() == ["a"] && app.controller.page.newTask.draft.isEmpty)
            try await Input.press("ctrl+z")
            #expect(try await app.storedTitles() == [])
        }
    }

    @Test(arguments: ["F2", "alt+d", "alt+s", "ctrl+shift+n"])
    func undoInANameOrABubbleLeavesTheListAlone(opening key: String) async throws {
        try await TaskWindow.with("a") { app in
            try await Input.press("Down", key, "BackSpace", "ctrl+z", "ctrl+z", "ctrl+z")
            #expect(try await app.storedTitles() == ["a"])
            #expect(app.window.focused(Entry.self)?.text == (key == "F2" ? "a" : ""))
        }
    }

    @Test func undoInTheDetailsReachesWhatAKeyDidThere() async throws {
        try await TaskWindow.with("a") { app in
            try await Input.press("Down", "ctrl+i", "ctrl+d")
            #expect(try await app.storedTitles() == ["✓a"])
            try await Input.press("ctrl+z")
            #expect(try await app.storedTitles() == ["a"])
        }
    }

    @Test func undoInTheNotesNeverBringsAnotherTasksText() async throws {
        try await TaskWindow.with("a", "b") { app in
            try await Input.press("Down", "Return")
            let pane = try #require(app.controller.details.pane)
            pane.notes.focus()
            try await Input.type("one two")
            try await Input.press("ctrl+z")
            try await wait { pane.notes.text == "one " }
            try await Input.press("ctrl+a", "Delete", "ctrl+l", "Down")
            try await wait { pane.title.text == "b" }
            pane.notes.focus()
            try await Input.press("ctrl+z")
            try await settle()
            #expect(pane.notes.text == "")
        }
    }

    @Test(arguments: [false, true]) func keysInANewTaskSetItsDraft(inFooter: Bool) async throws {
        try await TaskWindow.with("a", "b #Work") { app in
            let before = try app.stored("a")
            try await Input.press("Down", "ctrl+n")
            if inFooter { app.controller.list.beginTask(in: .section(SectionRecord.inboxID)) }
            try await Input.press("alt+r")
            try await Input.type("2 weeks\rcall")
            try await Input.press("alt+m", "alt+1", "alt+s")
            try await Input.type("wo\r mum\rnext\r")
            try await app.shows("a next | b call mum")
            let task = try #require(try app.stored("call mum"))
            #expect(task.priority == .high && task.due == Day.today.adding(days: 1))
            #expect(task.repeatRule?.text == "every 2 weeks")
            #expect(try app.stored("next")?.priority == Priority.none && app.stored("a") == before)
        }
    }

    @Test(arguments: ["ctrl+n", "ctrl+f", "F2", "ctrl+shift+n", "alt+d"])
    func noKeyInAFieldOrBubbleChangesTheSelection(opening key: String) async throws {
        try await TaskWindow.with("a #Work", "b #Work") { app in
            let before = try app.store.document()
            try await Input.press("Down", "Down", key)
            // A title that is being edited belongs to the selected task.
            if key != "F2" { try await Input.press("alt+1", "alt+t") }
            try await Input.press(
                "ctrl+d", "alt+Up", "ctrl+bracketright", "ctrl+shift+Delete",
                "alt+shift+Page_Up", "End", "Delete")
            if key == "alt+d" { try await Input.press("Tab", "Delete") }
            #expect(try await app.storedTitles() == ["a", "b"])
            #expect(try app.store.document() == before)
        }
    }

    @Test func typingOnAfterANewSectionsNameAddsItsFirstTask() async throws {
        try await TaskWindow.with { app in
            try await app.addTasks(100)
            try await Input.press("Down", "ctrl+shift+n")
            try await Input.xdotool(["type", "--delay", "0", "Work\rring the bank\r"])
            let titles = try await app.storedTitles()
            #expect(titles == (1...100).map(String.init) + ["ring the bank"])
            #expect(
                try app.stored("ring the bank")?.section == app.model.tree.directory.sections[1].id)
        }
    }

    @Test func aSectionNameThatIsTakenLeadsToThatSection() async throws {
        try await TaskWindow.with("a #Work") { app in
            try await Input.press("ctrl+shift+n")
            try await Input.type("work\rb\r")
            try await app.shows(" | a b")
            try await Input.press("Escape")
            try await Input.type(" c\r")
            #expect(try await app.storedTitles() == ["a", "b", "c"])
        }
    }

    @Test(arguments: ["space", "Delete", "alt+1", "ctrl+shift+Delete"])
    func whatIsOutOfSightIsShownBeforeItIsChanged(key: String) async throws {
        try await TaskWindow.with("a #Work") { app in
            try await app.addTasks(100)
            try await Input.press("Down", "End")
            let before = try app.store.document()
            app.controller.list.view.anchor = nil
            try await app.window.nextFrame()
            try await Input.press(key)
            _ = try await app.storedTitles()
            #expect(try app.store.document() == before && app.controller.list.showsSelection)
            try await Input.press(key)
            try await wait { try app.store.document() != before }
        }
    }

    @Test(arguments: [false, true]) func aDoubleClickOnABoxTicksOneTask(showsDone: Bool)
        async throws
    {
        try await TaskWindow.with("a", "b", "c") { app in
            if !showsDone { try await Input.press("ctrl+h") }
            try await Input.move(to: Input.point(in: app.cell("a").check))
            try await Input.xdotool(["click", "--repeat", "2", "--delay", "150", "1"])
            #expect(try await app.storedTitles() == ["✓a", "b", "c"])
            #expect(!app.controller.details.isOpen)
            #expect(app.window.focused(EditableLabel.self) == nil)
            try await Input.click(app.cell("c").check)
            #expect(try await app.storedTitles() == ["✓a", "b", "✓c"])
        }
    }

    @Test(arguments: ["Delete", "space", "ctrl+shift+Delete"])
    func aHeldKeyTakesOneThingAway(key: String) async throws {
        try await TaskWindow.with("a #A", "b #B", "c #C", "d #D") { app in
            try await Input.press("ctrl+h", "Down")
            var presses = 0
            app.window.connectPointer("event-after") {
                if $0?.load(as: GdkEventType.self) == GDK_KEY_PRESS { presses += 1 }
            }
            try await Input.xdotool(["keydown", key])
            try? await wait(for: "repeats") { presses > 10 }
            try await Input.xdotool(["keyup", key])
            #expect(try await app.storedTitles().filter { $0 != "✓a" } == ["b", "c", "d"])
            #expect(presses > 10)
        }
    }

    @Test func quickKeysEachActOnTheResultOfTheLast() async throws {
        try await TaskWindow.with("a", "b", "c", "d", "e", "f") { app in
            try await Input.press("ctrl+h", "Down")
            try await Input.xdotool([
                "key", "--delay", "0", "space", "space", "Delete", "alt+Down", "alt+Down",
            ])
            try await app.shows("e f d")
            #expect(try await app.storedTitles() == ["✓a", "✓b", "e", "f", "d"])
        }
    }
}
