import Testing

@testable import Platform

struct SearchTests {
    @Test(arguments: [
        ("Tromsø", "tromso"), ("ŁÓDŹ", "lodz"), ("Straße", "strasse"), ("Cre\u{300}me", "creme"),
        ("Œuvre’s", "oeuvre's"), ("A-Z [@]", "a-z [@]"),
    ])
    func foldingDropsCaseAccentsAndStrokes(text: String, folded: String) {
        #expect(text.searchFolded == Array(folded.utf8))
    }

    @Test func theNameThatWasTypedComesFirst() {
        let search = NameSearch(["Homework", "Work trip", "Garden", "Work", "Trip to work"])
        #expect(search.matches("WORK") == [3, 1, 0, 4])
        #expect(search.matches("trip work") == [1, 4])
        #expect(search.matches(" ") == [0, 1, 2, 3, 4])
    }
}
