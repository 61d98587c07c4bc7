import GtkWidgets
import Platform
import TaskCore
import WindowKit

/// The bubbles that choose a due date, a repeat or a section. Each is made when it is asked for.
@MainActor
final class TaskPickers {
    private let model: TaskListModel
    private(set) var prompt: TextPrompt?
    private(set) var sections: ChoiceList?
    private var popover: Popover?

    init(model: TaskListModel) { self.model = model }

    func pickDate(for target: any TaskTarget, at anchor: Widget) {
        let today: Day = model.options.today
        let prompt = TextPrompt(
            pointingAt: anchor, name: tr("Due date"),
            hint: tr("Such as “friday”, “in 3 weeks” or “Mar 5”"))
        let choose: (Day?) -> Void = { [weak target] in target?.setDue($0) }
        for suggestion in today.suggestions {
            prompt.addChoice(suggestion.name) { choose(suggestion.day) }
        }
        prompt.addChoice(tr("No Date")) { choose(nil) }
        let calendar = CalendarView(name: tr("Due date"))
        calendar.day = (target.due ?? today).parts
        if target.due == nil { calendar.day = nil }
        calendar.pickHandler = { [weak prompt] in
            guard let day = Day(year: $0.year, month: $0.month, day: $0.day) else { return }
            prompt?.close()
            choose(day)
        }
        prompt.add(calendar)
        prompt.submitHandler = { [weak prompt] text in
            guard let prompt else { return }
            guard let day = DatePhrase.day(text, today: today) else { return prompt.refuse() }
            prompt.close()
            choose(day)
        }
        open(prompt)
    }

    func pickRepeat(for target: any TaskTarget, at anchor: Widget) {
        let prompt = TextPrompt(
            pointingAt: anchor, name: tr("Repeat"),
            hint: tr("Such as “every 2 weeks” or “every month on the last friday”"))
        let choose: (RepeatRule?) -> Void = { [weak target] in target?.setRepeat($0) }
        let choices: [(String, String?)] = [
            (tr("Every Day"), "every day"), (tr("Every Weekday"), "every weekday"),
            (tr("Every Week"), "every week"), (tr("Every Month"), "every month"),
            (tr("Every Year"), "every year"), (tr("Never"), nil),
        ]
        for (title, text) in choices {
            prompt.addChoice(title) { choose(text.flatMap(RepeatRule.init(text:))) }
        }
        prompt.submitHandler = { [weak prompt] text in
            let rule: RepeatRule? = RepeatRule(text: text) ?? RepeatRule(text: "every " + text)
            guard let prompt else { return }
            guard rule != nil || text.stripped.isEmpty else { return prompt.refuse() }
            prompt.close()
            choose(rule)
        }
        open(prompt, with: target.repeatRule?.text ?? "")
    }

    func pickSection(for target: any TaskTarget, at anchor: Widget) {
        let all: [SectionRecord] = model.tree.sections
        let fieldAndMargins: Int = 60
        let list = ChoiceList(
            all.map(\.name), current: target.section.flatMap { model.tree.index(ofSection: $0.id) },
            placeholder: tr("Find a section"),
            height: min(290, Popover.room(at: anchor) - fieldAndMargins))
        list.widget.setMargin(8)
        list.widget.setMinimumSize(width: 250)
        let bubble = Popover(list.widget, pointingAt: anchor)
        list.pickHandler = { [weak bubble, weak target] in
            bubble?.close()
            target?.setSection(all[$0])
        }
        replacePopover(with: bubble)
        sections = list
        bubble.open()
        list.field.focus()
    }

    private func open(_ new: TextPrompt, with text: String = "") {
        replacePopover(with: new.popover)
        prompt = new
        new.entry.refuseEmoji()
        new.open(with: text)
    }

    private func replacePopover(with new: Popover) {
        exchange(&popover, with: new)?.destroy()
        prompt = nil
        sections = nil
    }
}
