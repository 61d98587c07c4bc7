import TestSupport
import Testing

@testable import GtkWidgets

struct TextHistoryTests {
    private func text(of history: TextHistory) -> String {
        String(String.UnicodeScalarView(history.text))
    }

    private func undoAll(_ history: inout TextHistory) -> [String] {
        var texts: [String] = []
        while history.undo() != nil { texts.append(text(of: history)) }
        return texts
    }

    @Test func aWordIsAStepAndSoIsARunOfDeleting() {
        var history = TextHistory()
        let typed = "see  the café"
        for length in 1...typed.count { history.record(String(typed.prefix(length))) }
        for length in [12, 11, 10] { history.record(String(typed.prefix(length))) }
        #expect(undoAll(&history) == [typed, "see  the ", "see  ", ""])
    }

    @Test(arguments: 0..<20) func undoVisitsOnlyEarlierTextsAndRedoReturns(seed: Int) {
        var random = SeededGenerator(seed: seed)
        var field = Array("start".unicodeScalars)
        var history = TextHistory(text: "start")
        var seen = [field]
        for _ in 0..<60 {
            let start = random.int(0..<field.count + 1)
            let end = min(field.count, start + random.int(0..<3))
            let new = (0..<random.int(0..<3)).map { _ in
                "ab \u{301}😀".unicodeScalars.randomElement(using: &random)!
            }
            field.replaceSubrange(start..<end, with: new)
            history.record(String(String.UnicodeScalarView(field)))
            seen.append(field)
        }
        let last = field
        func apply(_ edit: TextHistory.Edit) {
            field.replaceSubrange(
                edit.offset..<edit.offset + edit.removed.count, with: edit.inserted)
        }
        while let edit = history.undo() {
            apply(edit)
            while !seen.isEmpty && seen.last != field { seen.removeLast() }
            #expect(!seen.isEmpty && field == history.text)
        }
        #expect(text(of: history) == "start")
        while let edit = history.redo() { apply(edit) }
        #expect(field == last)
    }
}
