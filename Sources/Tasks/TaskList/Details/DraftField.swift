import FoundationEssentials
import GtkWidgets

/// Looks after the text in one of the details' fields. What the user types stays theirs, for
/// those tasks, until it is stored: neither an outside change nor a failed save takes it away.
@MainActor
final class DraftField {
    private static let pauseMilliseconds: Int = 2000

    /// Stores text for tasks, and then says whether that worked.
    var save: ((String, [UUID], _ finish: @escaping @MainActor (Bool) -> Void) -> Void)?

    private let field: any TextField
    private var ids: [UUID] = []
    private var stored: String = ""
    private var drafts: [[UUID]: String] = [:]
    /// The drafts that are on their way to the store.
    private var saving: [[UUID]: String] = [:]
    private var hasNewTyping: Bool = false
    private var pause: ScheduledWork?

    convenience init(_ entry: Entry) {
        self.init(field: entry)
        entry.changeHandler = { [weak self] _ in self?.noteTyping() }
        entry.submitHandler = { [weak self] _ in self?.flush(retrying: true) }
    }

    convenience init(line view: TextView) {
        self.init(field: view)
        view.changeHandler = { [weak self] in self?.noteTyping() }
        view.actAsEntry { [weak self] in self?.flush(retrying: true) }
    }

    /// Notes have no Enter to end them, so they are also stored at each pause in the typing.
    convenience init(_ view: TextView) {
        self.init(field: view)
        view.changeHandler = { [weak self] in
            self?.noteTyping()
            self?.pause = MainLoop.after(milliseconds: DraftField.pauseMilliseconds) {
                [weak self] in self?.flush()
            }
        }
    }

    private init(field: any TextField) {
        self.field = field
        field.onFocusChange { [weak self] hasFocus in if !hasFocus { self?.flush(retrying: true) } }
    }

    func show(_ stored: String, for shown: [UUID]) {
        let previous: [UUID] = exchange(&ids, with: shown)
        self.stored = stored
        fill()
        guard previous != ids else { return }
        field.forgetUndo()
        store(previous, retrying: false)
    }

    /// Stores new typing and, if `retrying`, text that could not be stored before.
    func flush(retrying: Bool = false) { store(ids, retrying: retrying) }

    /// Stores all unsaved text, that for tasks no longer shown too.
    func storeAll() { for owners in Array(drafts.keys) { store(owners, retrying: true) } }

    private func fill() {
        let text: String = drafts[ids] ?? stored
        if text != field.text { field.text = text }
    }

    private func noteTyping() {
        pause?.cancel()
        drafts[ids] = field.text
        hasNewTyping = true
    }

    private func store(_ owners: [UUID], retrying: Bool) {
        pause?.cancel()
        guard exchange(&hasNewTyping, with: false) || retrying, let text = drafts[owners] else {
            return
        }
        guard saving.updateValue(text, forKey: owners) != text else { return }
        save?(text, owners) { [weak self] isStored in
            guard let self else { return }
            if saving[owners] == text { saving[owners] = nil }
            guard isStored, drafts[owners] == text else { return }
            drafts[owners] = nil
            fill()
        }
    }
}
