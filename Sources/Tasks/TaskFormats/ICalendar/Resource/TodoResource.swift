import FoundationEssentials
import Platform
import TaskCore

/// One task as a CalDAV server holds it: a calendar with a VTODO, and perhaps more of them for
/// single occurrences of its series.
package struct TodoResource: Sendable {
    package enum Fault: Error {
        /// An event or a journal entry.
        case noTask
        case unreadable
    }

    static let originProperty: String = "X-ROWAN-MOVED-FROM"
    /// What changes with every write, or with the order of a list.
    private static let bookkeepingNames: Set<String> = [
        "DTSTAMP", "LAST-MODIFIED", "SEQUENCE", AppleOrder.property, originProperty,
    ]
    /// So that sums of ranks can't overflow.
    private static let largestRank: Int = 1 << 53

    package let text: String
    /// Empty if it has none.
    package let uid: String
    /// The place has no list.
    package let fields: TaskFields
    package let created: Timestamp?
    /// Such a task reads as done.
    package let isCancelled: Bool
    /// Names the version in another list that this one has been moved from.
    package let origin: String?

    package init(_ text: String) throws(Fault) {
        guard let source = try? SourceText(Array(text.utf8)),
            let calendar = CalendarComponent(source), calendar.kind == "VCALENDAR"
        else { throw .unreadable }
        guard let index = calendar.taskIndex else { throw .noTask }
        let lines: [ContentLine] = calendar.children[index].lines
        let builder: ImportBuilder = Self.makeBuilder()
        guard (try? ICalendarReader(source, builder: builder).read()) != nil else {
            throw .unreadable
        }
        let texts = Texts(lines)
        let series = UUID(naming: texts.uid)
        guard
            var task = (builder.entries.first { $0.task.id == series } ?? builder.entries.first)?
                .task
        else { throw .unreadable }
        // An import puts into the notes what a task has no field for. Here the text keeps that.
        task.notes = texts.notes
        task.tags = Tags.tidied(task.tags)
        func stamp(_ name: String) -> Timestamp? {
            TodoTime(lines[named: name], zones: FileZones(source))?.timestamp
        }
        created = stamp("CREATED")
        // Each reading of a text must give the same.
        if task.completed == builder.now {
            task.completed = stamp("DTSTAMP") ?? created ?? Timestamp(milliseconds: 0)
        }
        let rank: Int =
            lines[named: AppleOrder.property].flatMap { Int($0.rawValue) }
            ?? created.map(AppleOrder.rank) ?? 0
        fields = TaskFields(
            task, place: texts.place, rank: max(-Self.largestRank, min(rank, Self.largestRank)))
        self.text = text
        uid = texts.uid
        origin = lines[named: Self.originProperty]?.rawValue
        isCancelled = lines[named: "STATUS"]?.rawValue.keyword == "cancelled"
    }

    /// A resource with no fields yet, for `rewritten` to fill.
    package static func blank(uid: String, created: Timestamp) throws(Fault) -> TodoResource {
        var calendar = CalendarComponent(
            kind: "VCALENDAR", lines: ["VERSION:2.0", ICalendarWriter.product])
        let lines: [String] = [
            "UID:" + CalendarComponent.value(uid), "CREATED:" + ICalendarWriter.stamp(created),
            "STATUS:NEEDS-ACTION",
        ]
        calendar.children = [CalendarComponent(kind: "VTODO", lines: lines)]
        return try TodoResource(calendar.text)
    }

    /// The rank that other programs give a task that was made then and never moved.
    package static func rank(created: Timestamp) -> Int { AppleOrder.rank(created: created) }

    /// Whether someone has edited the task, if only in what Rowan doesn't read.
    package func differsInContent(from other: TodoResource) -> Bool { content != other.content }

    static func makeBuilder() -> ImportBuilder {
        var options = TaskImporter()
        options.readsResource = true
        return ImportBuilder(options, size: 0)
    }

    var calendar: CalendarComponent? {
        (try? SourceText(Array(text.utf8))).flatMap(CalendarComponent.init)
    }

    private var content: Set<String> {
        let todos: [CalendarComponent] = calendar?.children.filter { $0.kind == "VTODO" } ?? []
        let lines: [ContentLine] = (todos + todos.flatMap(\.children)).flatMap(\.lines)
        return Set(lines.filter { !Self.bookkeepingNames.contains($0.name) }.map(\.text))
    }
}

/// The texts that sync reads otherwise than an import does.
private struct Texts {
    let uid: String
    let notes: String
    let place: TaskFields.Place

    init(_ lines: [ContentLine]) {
        let names: [String] = ["UID", "DESCRIPTION", TodoComponent.sectionProperty]
        let wanted: [ContentLine?] =
            names.map { lines[named: $0] } + [lines.first(where: \.namesParent)]
        let parsed = ParsedComponent(wanted.compactMap { $0 }[...])
        defer { withExtendedLifetime(parsed) {} }
        let hasSection: Bool = lines.contains { $0.name == TodoComponent.sectionProperty }
        uid = parsed["UID"]?.text ?? ""
        notes = parsed["DESCRIPTION"]?.text ?? ""
        place = TaskFields.Place(
            section: hasSection ? parsed[TodoComponent.sectionProperty]?.text ?? "" : nil,
            parent: parsed["RELATED-TO"]?.text)
    }
}

extension ContentLine {
    var namesParent: Bool {
        guard name == "RELATED-TO", !rawValue.isEmpty else { return false }
        let parsed = ParsedComponent([self])
        return withExtendedLifetime(parsed) { $0[name]?.relation == "PARENT" }
    }
}
