import GtkWidgets

/// A bubble with a field, and any ready choices under it.
@MainActor
final class TextPrompt {
    /// Gets the text on Enter, and calls `close()` or `refuse()`.
    var submitHandler: ((String) -> Void)?
    let popover: Popover
    let entry: Entry

    private let column: Box
    private let scroller: ScrolledWindow
    private weak var anchor: Widget?

    init(pointingAt anchor: Widget, name: String, hint: String) {
        entry = Entry(placeholder: name)
        let caption: Label = Label(hint)
        caption.wraps = true
        caption.limitWidth(characters: 30)
        caption.setStyleClass("caption")
        caption.setStyleClass("dim-label")
        caption.setMargin(top: 2, bottom: 4, start: 4, end: 4)
        column = Box(.vertical, spacing: 2, [entry, caption])
        column.setMargin(8)
        column.setMinimumSize(width: 250)
        scroller = ScrolledWindow(column)
        popover = Popover(scroller, pointingAt: anchor)
        self.anchor = anchor
        entry.changeHandler = { [weak entry] _ in entry?.setStyleClass("error", false) }
        entry.submitHandler = { [weak self] in self?.submitHandler?($0) }
    }

    func add(_ widget: Widget) { column.append(widget) }

    func addChoice(_ title: String, handler: @escaping () -> Void) {
        let button: Button = Button { [weak self] in
            self?.close()
            handler()
        }
        button.setContent(Label(title))
        button.setStyleClass("flat")
        button.setStyleClass("choice")
        add(button)
    }

    func open(with text: String = "") {
        entry.text = text
        entry.setStyleClass("error", false)
        scroller.fit(column, upTo: anchor.map(Popover.room) ?? 0)
        popover.open()
        entry.focus()
    }

    func close() { popover.close() }

    /// Marks the text as one that won't do.
    func refuse() { entry.setStyleClass("error") }
}
