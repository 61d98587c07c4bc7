import FoundationEssentials
import Platform

/// A new task as typed in one line, with its markers understood and taken out of the title.
package struct QuickAdd: Sendable {
    package var task: TaskRecord
    /// The name after `#`.
    package internal(set) var section: String?
    /// A section that was picked, and not typed.
    package internal(set) var chosenSection: UUID?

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
        if let found = DatePhrase.ending(kept.suffix(7).map { words[$0] }, today: today),
            found.length < kept.count
        {
            task.dueAt = found.due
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
        section != nil || chosenSection != nil || task.priority != .none || task.due != nil
            || task.extrasIfAny != nil || !task.tags.isEmpty
    }

    /// Where the task goes if it is added to `list`; nil if it doesn't say.
    package func target(in directory: Directory, from list: UUID) -> Directory.Target? {
        chosenSection.map(Directory.Target.section)
            ?? section.map { directory.target(of: $0, from: list) }
    }

    /// With the tags of `filing`, and its priority and date unless the text gave them.
    func defaulting(to filing: Filing) -> QuickAdd {
        var result: QuickAdd = self
        filing.apply(to: &result.task)
        if task.priority != .none { result.task.priority = task.priority }
        if task.due != nil { (result.task.due, result.task.extras) = (task.due, task.extras) }
        return result
    }

    /// Words arrive last first.
    private mutating func applyMarker(_ word: Substring) -> Bool {
        switch Marker(word) {
        case .priority(let priority) where task.priority == .none: task.priority = priority
        case .place(let name) where section == nil: section = name
        case .tag(let name): task.tags.insert(name, at: 0)
        default: return false
        }
        return true
    }
}
