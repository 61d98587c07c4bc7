import GtkWidgets
import Platform
import TaskCore

/// The bubbles that choose a due date and a repeat.
@MainActor
final class SchedulePickers {
    private let date: TextPrompt
    private let repeats: TextPrompt
    private let calendar: CalendarView = CalendarView(name: tr("Due date"))
    private let actions: TaskActions

    init(dateButton: Widget, repeatButton: Widget, actions: TaskActions) {
        self.actions = actions
        date = TextPrompt(
            pointingAt: dateButton, name: tr("Due date"),
            hint: tr("Such as “friday”, “in 3 weeks” or “Mar 5”"))
        repeats = TextPrompt(
            pointingAt: repeatButton, name: tr("Repeat"),
            hint: tr("Such as “every 2 weeks” or “every month on the last friday”"))
        fillDate()
        fillRepeats()
    }

    func pickDate(from due: Day?) {
        calendar.day = (due ?? actions.today).parts
        if due == nil { calendar.day = nil }
        date.open()
    }

    func pickRepeat(from rule: RepeatRule?) { repeats.open(with: rule?.text ?? "") }

    private func fillDate() {
        for (index, suggestion) in actions.today.suggestions.enumerated() {
            date.addChoice(suggestion.name) { [actions] in
                actions.setDue(actions.today.suggestions[index].day)
            }
        }
        date.addChoice(tr("No Date")) { [actions] in actions.setDue(nil) }
        date.add(calendar)
        calendar.pickHandler = { [weak date, actions] picked in
            guard let day = Day(year: picked.year, month: picked.month, day: picked.day) else {
                return
            }
            date?.close()
            actions.setDue(day)
        }
        date.submitHandler = { [actions] text, finish in
            guard let day = DatePhrase.day(text, today: actions.today) else { return finish(false) }
            finish(true)
            actions.setDue(day)
        }
    }

    private func fillRepeats() {
        let choices: [(String, String?)] = [
            (tr("Every Day"), "every day"), (tr("Every Weekday"), "every weekday"),
            (tr("Every Week"), "every week"), (tr("Every Month"), "every month"),
            (tr("Every Year"), "every year"), (tr("Never"), nil),
        ]
        for (title, text) in choices {
            repeats.addChoice(title) { [actions] in
                actions.setRepeat(text.flatMap(RepeatRule.init(text:)))
            }
        }
        repeats.submitHandler = { [actions] text, finish in
            let rule: RepeatRule? = RepeatRule(text: text) ?? RepeatRule(text: "every " + text)
            guard rule != nil || text.stripped.isEmpty else { return finish(false) }
            finish(true)
            actions.setRepeat(rule)
        }
    }
}
