import TaskCore

extension TodoResource {
    /// The same resource with the values of `new` where they differ from `old`. Every line that
    /// says something else stays as it is.
    package func rewritten(from old: TaskFields, to new: TaskFields, origin: String?)
        throws(Fault) -> TodoResource
    {
        guard var calendar, let index = calendar.taskIndex else { throw .unreadable }
        let changed: Set<TaskField> = new.differences(from: old)
        var todo: CalendarComponent = calendar.children[index]
        for field in TaskField.allCases where changed.contains(field) {
            todo.write(field, of: new)
        }
        todo.write(new.place, over: old.place, found: fields.place)
        todo.set(Self.originProperty, to: origin)
        todo.stamp(.now)
        calendar.children[index] = todo

        let isRescheduled: Bool = !changed.isDisjoint(with: [.due, .start, .rule, .anchor])
        if isRescheduled {
            calendar = ScheduleRewriter(calendar, taskAt: index, old: old, new: new).rewritten()
        }
        if isRescheduled || changed.contains(.reminders) {
            try AlarmRewriter(before: self, old: old, new: new).rewrite(&calendar)
        }
        return try TodoResource(calendar.text)
    }

    /// The same task under another UID.
    ///
    /// - Parameter keepingOccurrences: False for a copy that stands apart from the series.
    package func renamed(to uid: String, keepingOccurrences: Bool = true) throws(Fault)
        -> TodoResource
    {
        guard var calendar, let index = calendar.taskIndex else { throw .unreadable }
        calendar.children = calendar.children.enumerated().compactMap { position, child in
            guard child.kind == "VTODO" else { return child }
            var todo: CalendarComponent = child
            todo.set("UID", to: CalendarComponent.value(uid))
            return keepingOccurrences || position == index ? todo : nil
        }
        return try TodoResource(calendar.text)
    }
}

extension CalendarComponent {
    /// For the fields that have lines to themselves.
    fileprivate mutating func write(_ field: TaskField, of new: TaskFields) {
        switch field {
        case .title: set("SUMMARY", to: Self.value(new.title))
        case .notes:
            set("DESCRIPTION", to: new.notes.isEmpty ? nil : Self.value(new.notes))
            // The old notes as HTML, which some programs would go on showing.
            set("X-ALT-DESC", to: nil)
        case .priority:
            let level: Int? = Priority(rawValue: new.priority).flatMap {
                ICalendarWriter.priorityLevels[$0]
            }
            set("PRIORITY", to: level?.description)
        case .completed:
            let time: Timestamp? = new.completed.map(Timestamp.init(milliseconds:))
            set("STATUS", to: time == nil ? "NEEDS-ACTION" : "COMPLETED")
            set("COMPLETED", to: time.map(ICalendarWriter.stamp))
            set("PERCENT-COMPLETE", to: time == nil ? nil : "100")
        case .tags:
            let list: String = new.tags.map(Self.value).joined(separator: ",")
            set("CATEGORIES", to: list.isEmpty ? nil : list)
        case .rank: set(AppleOrder.property, to: new.rank?.description)
        case .due, .start, .rule, .anchor, .reminders, .place: break
        }
    }

    /// - Parameter found: What the lines say now. A section that a program has dropped comes back.
    fileprivate mutating func write(
        _ new: TaskFields.Place, over old: TaskFields.Place, found: TaskFields.Place
    ) {
        if new.parent != old.parent {
            replace(
                where: \.namesParent,
                with: new.parent.map { ["RELATED-TO;RELTYPE=PARENT:" + Self.value($0)] } ?? [])
        }
        if new.section != old.section || (found.section == nil && new.section?.isEmpty == false) {
            set(TodoComponent.sectionProperty, to: new.section.map(Self.value))
        }
    }

    fileprivate mutating func stamp(_ now: Timestamp) {
        let isNew: Bool = lines[named: "DTSTAMP"] == nil && lines[named: "SEQUENCE"] == nil
        let sequence: Int32 = lines[named: "SEQUENCE"].flatMap { Int32($0.rawValue) } ?? 0
        set("SEQUENCE", to: isNew ? "0" : String(min(sequence, .max - 1) + 1))
        set("DTSTAMP", to: ICalendarWriter.stamp(now))
        set("LAST-MODIFIED", to: ICalendarWriter.stamp(now))
    }
}
