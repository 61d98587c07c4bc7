import GtkWidgets
import TestSupport
import Testing
import WindowTestSupport

@MainActor @Suite(.serialized)
struct ChipRowTests {
    init() { TestDisplay.start() }

    @Test func aChipTooWideForItsRowIsShortenedAndStillDrawn() async throws {
        let row = ChipRow()
        row.chips = [Chip(text: String(repeating: "long ", count: 40), colour: "theme_fg_color")]
        let window = try await TestDisplay.show(row, width: 200, height: 40)
        defer { window.destroy() }
        try await window.nextFrame()
        #expect(row.places(within: row.allocatedWidth).map(\.width) == [row.allocatedWidth])
        #expect(Screenshot(of: row).colors.count > 8)
    }

    @Test func chipsGrowWithTheFont() async throws {
        StyleSheet.add(".large-chips { font-size: 2em; }")
        let rows = [ChipRow(), ChipRow()]
        for row in rows { row.chips = [Chip(text: "Tomorrow", colour: "theme_fg_color")] }
        rows[1].setStyleClass("large-chips")
        let window = try await TestDisplay.show(Box(.vertical, rows))
        defer { window.destroy() }
        #expect(rows[1].naturalWidth * 10 > rows[0].naturalWidth * 18)
    }

    @Test func aTitleAndItsChipsShareALineOnlyWhileTheyFit() async throws {
        let (title, chips) = (Label(mostLines: 3), ChipRow())
        title.text = "Short"
        chips.chips = [Chip(text: "Tomorrow", colour: "theme_fg_color")]
        let both = BesideOrBelow(title, chips, spacing: 10, lineSpacing: 2)
        let window = try await TestDisplay.show(Box(.vertical, [both]), width: 200, height: 200)
        defer { window.destroy() }
        let oneLine = both.allocatedHeight
        #expect(title.allocatedHeight == oneLine && chips.bounds(in: both)?.x ?? 0 > 100)
        title.text = "A title that is much too long for one line of it"
        try await wait { title.allocatedHeight >= 2 * oneLine }
        #expect(chips.bounds(in: both)?.y == title.allocatedHeight + 2)
        title.text = "Short again"
        try await wait { both.allocatedHeight == oneLine }
    }
}
