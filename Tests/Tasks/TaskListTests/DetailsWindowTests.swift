import CGtk
import GtkWidgets
import Testing
import WindowTestSupport

@testable import TaskList

@MainActor @Suite(.serialized) struct DetailsWindowTests {
    @Test func aLongTitleWrapsAndEnterStoresIt() async throws {
        let long = String(repeating: "several words ", count: 8) + "end"
        try await TaskWindow.with("a", long) { app in
            try await Input.click(app.cell("a").title)
            let pane = try #require(app.controller.details.pane)
            try await settle()
            let (line, width) = (pane.title.allocatedHeight, pane.widget.allocatedWidth)
            try await Input.press("Down")
            try await wait(for: "more lines") { pane.title.allocatedHeight > 2 * line }
            #expect(pane.widget.allocatedWidth == width)
            try await Input.press("ctrl+i")
            try await Input.type("b\r")
            try await app.shows("a b")
            try await wait(for: "one line") { pane.title.allocatedHeight == line }
            #expect(pane.title.text == "b")

            try await Input.type(" and enough words to need a second line")
            try await settle(milliseconds: 500)
            var visible = GdkRectangle()
            gtk_text_view_get_visible_rect(pane.title.cast(), &visible)
            #expect(pane.title.allocatedHeight > line && visible.y <= 0)
            #expect(
                gtk_adjustment_get_value(gtk_scrollable_get_vadjustment(pane.title.opaque)) == 0)
        }
    }
}
