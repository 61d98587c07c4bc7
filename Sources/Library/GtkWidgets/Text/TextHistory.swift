/// The undo and redo of one text field, worked out from its text after each change.
///
/// A run of typing up to the end of a word is one step, and so is a run of deleting.
struct TextHistory {
    typealias Text = [Unicode.Scalar]

    /// Text put in the place of other text. Offsets count Unicode scalars, as GTK's do.
    struct Edit: Equatable {
        var offset: Int
        var removed: Text
        var inserted: Text

        var end: Int { offset + inserted.count }
        var inverse: Edit { Edit(offset: offset, removed: inserted, inserted: removed) }
    }

    private static let mostSteps: Int = 200

    private(set) var text: Text = []
    private var undos: [Edit] = []
    private var redos: [Edit] = []
    /// Whether the last step was one key's, so that the next key may add to it.
    private var isInRun: Bool = false

    init(text: String = "") { self.text = Text(text.unicodeScalars) }

    mutating func record(_ changed: String) {
        let new = Text(changed.unicodeScalars)
        guard new != text else { return }
        let edit: Edit = Self.edit(from: text, to: new)
        text = new
        redos = []
        let isOneKey: Bool =
            edit.inserted.count == 1 || (edit.inserted.isEmpty && edit.removed.count == 1)
        if isInRun, isOneKey, let last = undos.last, let joined = Self.joining(last, edit) {
            undos[undos.count - 1] = joined
        } else {
            undos = undos.suffix(Self.mostSteps - 1) + [edit]
        }
        isInRun = isOneKey
    }

    /// The edit that takes the last step back, if there is one.
    mutating func undo() -> Edit? {
        guard let step = undos.popLast() else { return nil }
        redos.append(step)
        return apply(step.inverse)
    }

    mutating func redo() -> Edit? {
        guard let step = redos.popLast() else { return nil }
        undos.append(step)
        return apply(step)
    }

    private mutating func apply(_ edit: Edit) -> Edit {
        text.replaceSubrange(edit.offset..<edit.offset + edit.removed.count, with: edit.inserted)
        isInRun = false
        return edit
    }

    private static func edit(from old: Text, to new: Text) -> Edit {
        let shorter: Int = min(old.count, new.count)
        var start: Int = 0
        while start < shorter, old[start] == new[start] { start += 1 }
        var end: Int = 0
        while end < shorter - start, old[old.count - 1 - end] == new[new.count - 1 - end] {
            end += 1
        }
        return Edit(
            offset: start, removed: Text(old[start..<old.count - end]),
            inserted: Text(new[start..<new.count - end]))
    }

    private static func joining(_ last: Edit, _ next: Edit) -> Edit? {
        if let previous = last.inserted.last, let typed = next.inserted.first {
            let beginsWord: Bool =
                previous.properties.isWhitespace && !typed.properties.isWhitespace
            guard next.removed.isEmpty, next.offset == last.end, !beginsWord else { return nil }
            return Edit(
                offset: last.offset, removed: last.removed, inserted: last.inserted + [typed])
        }
        guard last.inserted.isEmpty, next.inserted.isEmpty else { return nil }
        if next.offset == last.offset {
            return Edit(offset: last.offset, removed: last.removed + next.removed, inserted: [])
        }
        guard next.offset + 1 == last.offset else { return nil }
        return Edit(offset: next.offset, removed: next.removed + last.removed, inserted: [])
    }
}
