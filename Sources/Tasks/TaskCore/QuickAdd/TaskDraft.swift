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
    private var due: Choice<Day>?
    private var repeatRule: Choice<RepeatRule>?
    private var section: Choice<String>?

    package init() {}

    /// Whether nothing was typed or chosen.
    package var isEmpty: Bool {
        text.isEmpty && priority?.value == nil && due?.value == nil && repeatRule?.value == nil
            && section == nil
    }

    package mutating func choose(priority new: Priority, today: Day) {
        priority = Choice(value: new.given, typedThen: typed(today).task.priority.given)
    }

    package mutating func choose(due new: Day?, today: Day) {
        due = Choice(value: new, typedThen: typed(today).task.due)
    }

    package mutating func choose(repeatRule new: RepeatRule?, today: Day) {
        repeatRule = Choice(value: new, typedThen: typed(today).task.repeatRule)
    }

    package mutating func choose(section name: String, today: Day) {
        section = Choice(value: name, typedThen: typed(today).section)
    }

    /// The task to add. `group` gives the priority or date that neither text nor choice does.
    package func task(in group: GroupID = .all, today: Day) -> QuickAdd {
        let typed: QuickAdd = typed(today)
        var result: QuickAdd = typed.defaulting(to: group, today: today)
        if let priority, priority.holds(against: typed.task.priority.given) {
            result.task.priority = priority.value ?? .none
        }
        if let due, due.holds(against: typed.task.due) { result.task.reschedule(to: due.value) }
        if let repeatRule, repeatRule.holds(against: typed.task.repeatRule) {
            result.task.setRepeat(repeatRule.value, today: today)
        }
        if let section, section.holds(against: typed.section) { result.section = section.value }
        return result
    }

    private func typed(_ today: Day) -> QuickAdd {
        isPlain ? QuickAdd(plain: text) : QuickAdd(text, today: today)
    }
}

extension Priority {
    fileprivate var given: Priority? { self == .none ? nil : self }
}
