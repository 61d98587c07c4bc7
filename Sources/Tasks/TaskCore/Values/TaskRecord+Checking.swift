extension TaskRecord {
    /// The record as it is stored: trimmed, with each tag once and its series anchored.
    /// Throws if it is past a limit.
    func checked() throws -> TaskRecord {
        var task: TaskRecord = self
        task.title = title.stripped
        task.tags = Tags.tidied(tags)
        if repeatRule?.anchor == nil { task.repeatRule?.anchor = due }
        if task.title.isEmpty { throw TaskError.emptyTitle }
        if task.title.isLonger(than: Limits.titleCharacters) { throw TaskError.titleTooLong }
        if notes.utf8.count > Limits.notesBytes { throw TaskError.notesTooLong }
        if task.tags.joined().isLonger(than: Limits.titleCharacters) { throw TaskError.tagsTooLong }
        if let due, due < .earliest || due > .latest { throw TaskError.dateOutOfRange }
        return task
    }

    /// Sets a due date that the user chose. A series counts on from there.
    package mutating func reschedule(to day: Day?) {
        guard day != due else { return }
        due = day
        repeatRule?.anchor = day
    }

    /// Starts a series at the due date; a task without one becomes due at the first occurrence.
    package mutating func setRepeat(_ rule: RepeatRule?, today: Day) {
        guard rule?.text != repeatRule?.text else { return }
        due = due ?? rule?.first(after: today.adding(days: -1), from: today)
        var anchored: RepeatRule? = rule
        anchored?.anchor = due
        repeatRule = anchored
    }
}
