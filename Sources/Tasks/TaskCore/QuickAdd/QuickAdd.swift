import Platform

/// A new task as typed in one line, with its markers understood and taken out of the title.
package struct QuickAdd: Sendable {
    package var task: TaskRecord
    /// The name after `#`.
    package internal(set) var section: String?

    /// Takes all of `text` as the title.
    package init(plain text: String) { task = TaskRecord(title: text.stripped) }

    /// Of several priorities, sections or repeats the last counts, and the others stay text.
    /// Text that would leave no title stays text too.
    package init(_ text: String, today: Day) {
        self.init(plain: text)
        // Far past the limit: the store will refuse it, and reading it would only take time.
        guard !text.isLonger(than: 3 * Limits.titleCharacters) else { return }
        let words: [Substring] = text.split(whereSeparator: \.isWhitespace)
        var kept: [Int] = Array(words.indices)
        var rule: RepeatRule?
        if let found = RepeatPhrase.last(in: words) {
            rule = found.rule
            kept.removeSubrange(found.range)
        }
        kept = kept.reversed().filter { !applyMarker(words[$0]) }.reversed()
        if let found = DatePhrase.ending(kept.suffix(5).map { words[$0] }, today: today),
            found.length < kept.count
        {
            task.due = found.day
            kept.removeLast(found.length)
        }
        guard let first = kept.first else {
            self.init(plain: text)
            return
        }
        task.setRepeat(rule, today: today)
        task.title = String(words[first])
        for (previous, index) in zip(kept, kept.dropFirst()) {
            let spacing: Substring =
                index == previous + 1
                ? text[words[previous].endIndex..<words[index].startIndex] : " "
            task.title += spacing + words[index]
        }
    }

    /// Whether anything was understood beside the title.
    package var hasMarkers: Bool {
        section != nil || task.priority != .none || task.due != nil || task.repeatRule != nil
            || !task.tags.isEmpty
    }

    /// With the priority or date of `group`, unless the text gave one.
    package func defaulting(to group: GroupID, today: Day) -> QuickAdd {
        var result: QuickAdd = self
        group.adopt(&result.task, today: today)
        if task.priority != .none { result.task.priority = task.priority }
        if task.due != nil {
            (result.task.due, result.task.repeatRule) = (task.due, task.repeatRule)
        }
        return result
    }

    /// The section that `#marker` means. `_` or `-` in the marker may stand for a space.
    package static func section(for marker: String, among sections: [SectionRecord])
        -> SectionRecord?
    {
        let exact: String = marker.caseFolded
        let spaced: String = String(exact.map { $0 == "_" || $0 == "-" ? " " : $0 })
        return sections.first { $0.name.caseFolded == exact }
            ?? sections.first { $0.name.caseFolded == spaced }
    }

    /// Words arrive last first.
    private mutating func applyMarker(_ word: Substring) -> Bool {
        let name: Substring = word.dropFirst()
        guard let first = name.first, let last = name.last, !"#@!".contains(first),
            !",.;:!?".contains(last)
        else { return false }
        switch word.first {
        case "!" where task.priority == .none:
            let numbered: [Substring: Priority] = ["1": .high, "2": .medium, "3": .low]
            task.priority = numbered[name] ?? Priority(name: name) ?? .none
            return task.priority != .none
        case "#" where section == nil && !name.allSatisfy { $0.isNumber || $0.isPunctuation }:
            section = String(name)
        case "@":
            task.tags.insert(String(name), at: 0)
        default:
            return false
        }
        return true
    }
}
