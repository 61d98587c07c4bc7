/// Whether Rowan wrote a VTODO's dates, which are then read to the letter. Other programs write
/// midnight for no time and UTC for a local one, and never use DTSTART only to carry a series.
struct DateAuthors {
    /// Repeats DTSTART and DUE as Rowan wrote them, which shows when another program has moved one.
    static let property: String = "X-ROWAN-DATES"

    let isStartRowans: Bool
    let isDueRowans: Bool
    private let isResource: Bool

    /// A file is all one program's.
    init(file lines: [ContentLine]) {
        isStartRowans = lines[named: TodoComponent.sectionProperty] != nil
        isDueRowans = isStartRowans
        isResource = false
    }

    init(resource lines: [ContentLine]) {
        let marked: [String] =
            lines[named: Self.property]?.rawValue
            .split(separator: "/", omittingEmptySubsequences: false).map(String.init) ?? []
        let present: [String] = Self.dates(in: lines)
        isStartRowans = marked.first == present.first
        isDueRowans = marked.last == present.last
        isResource = true
    }

    static func mark(for lines: [ContentLine]) -> String {
        property + ":" + dates(in: lines).joined(separator: "/")
    }

    /// Without what Rowan has noted about a date that is no longer its own.
    func withoutOutdated(_ lines: [ContentLine]) -> [ContentLine] {
        guard isResource else { return lines }
        return lines.filter {
            (isStartRowans || $0.name != TodoSchedule.startProperty)
                && (isDueRowans || $0.name != TodoRepeat.occurrenceProperty)
        }
    }

    private static func dates(in lines: [ContentLine]) -> [String] {
        ["DTSTART", "DUE"].map { name in
            lines[named: name].flatMap { $0.text.split(separator: ":").last }.map(String.init) ?? ""
        }
    }
}
