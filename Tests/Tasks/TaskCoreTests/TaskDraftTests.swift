import Testing

@testable import TaskCore

struct TaskDraftTests {
    @Test func ofAChoiceAndAMarkerTheLaterCounts() {
        var draft = TaskDraft()
        draft.text = "Call !low tomorrow"
        draft.choose(priority: .high, today: today)
        draft.choose(due: Due(today), today: today)
        var task = draft.task(today: today).task
        #expect(task.title == "Call" && task.priority == .high && task.due == today)

        draft.text = "Call !medium friday"
        task = draft.task(today: today).task
        #expect(task.priority == .medium && task.due == day("2027-01-15"))

        // A word that was a date only for a moment has not used the choice up.
        draft.text = "Call friday club"
        #expect(draft.task(today: today).task.due == today)
    }

    @Test func choosingNothingOverridesTheTextAndTheGroup() {
        var draft = TaskDraft()
        draft.text = "Call tomorrow"
        draft.choose(due: nil, today: today)
        draft.choose(priority: .none, today: today)
        #expect(
            draft.task(filedAs: Filing().narrowed(to: .due(.today), today: today), today: today)
                .task.due == nil)
        #expect(
            draft.task(filedAs: Filing().narrowed(to: .priority(.high), today: today), today: today)
                .task.priority == .none)
        draft.text = ""
        #expect(draft.isEmpty)
    }

    @Test func plainTextKeepsItsChoices() throws {
        let scratch = try Scratch("a #Home_Office")
        var draft = TaskDraft()
        draft.choose(section: try scratch.task("a").section, today: today)
        draft.choose(repeatRule: RepeatRule(text: "every friday"), today: today)
        #expect(!draft.isEmpty)
        draft.text = "See you tomorrow #soon"
        draft.isPlain = true
        let task = try scratch.store.edit { try $0.add(draft.task(today: today)) }
        #expect(task.title == draft.text && task.due == day("2027-01-15"))
        #expect(try task.section == scratch.task("a").section)
    }
}
