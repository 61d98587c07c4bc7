import TaskCore

/// All that stands between a BEGIN and its END. Its lines are written again as they were read.
struct CalendarComponent {
    private static let deepest: Int = 10

    /// In upper case.
    let kind: String
    var lines: [ContentLine] = []
    var children: [CalendarComponent] = []

    init(kind: String, lines: [String] = []) {
        self.kind = kind
        self.lines = lines.map(ContentLine.init)
    }

    /// The first component of a text; nil if that doesn't end as it should.
    init?(_ text: SourceText) {
        var open: [CalendarComponent] = []
        for line in ContentLines(text) where !line.text.isEmpty {
            if line.name == "BEGIN" {
                guard open.count < Self.deepest else { return nil }
                open.append(CalendarComponent(kind: line.rawValue.uppercased()))
            } else if line.name == "END" {
                guard let ended = open.popLast(), ended.kind == line.rawValue.uppercased() else {
                    return nil
                }
                guard !open.isEmpty else {
                    self = ended
                    return
                }
                open[open.count - 1].children.append(ended)
            } else if !open.isEmpty {
                open[open.count - 1].lines.append(line)
            }
        }
        return nil
    }

    var text: String {
        "BEGIN:\(kind)\r\n" + lines.map { ICalendarWriter.folded($0.text) + "\r\n" }.joined()
            + children.map(\.text).joined() + "END:\(kind)\r\n"
    }

    /// The index of a calendar's task: the VTODO that is not just one occurrence of a series.
    var taskIndex: Int? {
        children.firstIndex { $0.kind == "VTODO" && $0.lines[named: "RECURRENCE-ID"] == nil }
            ?? children.firstIndex { $0.kind == "VTODO" }
    }

    /// Puts new lines where the first of the old ones stood.
    mutating func replace(where isOld: (ContentLine) -> Bool, with new: [String]) {
        let index: Int = lines.firstIndex(where: isOld) ?? lines.count
        lines.removeAll(where: isOld)
        lines.insert(contentsOf: new.map(ContentLine.init), at: index)
    }

    /// With no value, the property is removed.
    mutating func set(_ name: String, to value: String?) {
        replace(where: { $0.name == name }, with: value.map { [name + ":" + $0] } ?? [])
    }

    /// A text as a value. It loses its control characters, which no server can put in XML.
    static func value(_ text: String) -> String {
        let kept: String.UnicodeScalarView = text.unicodeScalars.filter {
            $0.value >= 32
                ? ![0x7F, 0xFFFE, 0xFFFF].contains($0.value) : "\t\n\r".contains(String($0))
        }
        return ICalendarWriter.escaped(String(kept))
    }
}
