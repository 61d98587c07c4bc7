import FoundationEssentials

/// A new task on its way: the typed text, and what was chosen for it by a key or a picker.
///
/// Of a choice and a marker in the text, the later counts.
package struct TaskDraft: Sendable {
    private struct Choice<Value: Equatable & Sendable>: Sendable {
        let value: Value?
        /// What the text said when the choice was made.
        let typedThen: Value?

        func holds(against typed: Value?) -> Bool { typed == nil || typed == typedThen }
    }

    package var text: String = ""
    /// Whether all of the text is the title.
    package var isPlain: Bool = false
    private var priority: Choice<Priority>?
    private var due: Choice<Due>?
    private var repeatRule: Choice<RepeatRule>?
    private var section: (id: UUID, typedThen: String?)?
    package var start: Day?
    package var reminders: [Reminder] = []

    package init() {}

    /// Whether nothing was typed or chosen.
    package var isEmpty: Bool {
        text.isEmpty && priority?.value == nil && due?.value == nil && repeatRule?.value == nil
            && section == nil && start == nil && reminders.isEmpty
    }

    package mutating func choose(priority new: Priority, today: Day) {
        priority = Choice(value: new.given, typedThen: typed(today).task.priority.given)
    }

    package mutating func choose(due new: Due?, today: Day) {
        due = Choice(value: new, typedThen: typed(today).task.dueAt)
    }

    package mutating func choose(repeatRule new: RepeatRule?, today: Day) {
        repeatRule = Choice(value: new, typedThen: typed(today).task.repeatRule)
    }

    package mutating func choose(section id: UUID, today: Day) {
        section = (id, typed(today).section)
    }

    /// The task to add. `filing` gives its tags, and the priority or date that neither text nor choice does.
    package func task(filedAs filing: Filing = Filing(), today: Day) -> QuickAdd {
        let typed: QuickAdd = typed(today)
        var usual: Filing = filing
        // A task that starts later is not due today just for being typed there.
        if let start, case .due(let day) = filing.date, day < start { usual.date = nil }
        var result: QuickAdd = typed.defaulting(to: usual)
        if let priority, priority.holds(against: typed.task.priority.given) {
            result.task.priority = priority.value ?? .none
        }
        if let due, due.holds(against: typed.task.dueAt) {
            result.task.reschedule(to: due.value, movingSeries: true)
        }
        if let repeatRule, repeatRule.holds(against: typed.task.repeatRule) {
            result.task.setRepeat(repeatRule.value, today: today)
        }
        if let section, typed.section == nil || typed.section == section.typedThen {
            result.section = nil
            result.chosenSection = section.id
        }
        result.task.start = start
        result.task.reminders = reminders
        return result
    }

    private func typed(_ today: Day) -> QuickAdd {
        isPlain ? QuickAdd(plain: text) : QuickAdd(text, today: today)
    }
}

extension Priority {
    fileprivate var given: Priority? { self == .none ? nil : self }
}
