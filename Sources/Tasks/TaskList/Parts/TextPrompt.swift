import GtkWidgets

/// A bubble with a field, and any ready choices under it.
@MainActor
final class TextPrompt {
    /// Takes the text, and then says whether it would do. If not, the bubble stays open.
    var submitHandler: ((String, _ finish: @escaping @MainActor (Bool) -> Void) -> Void)?

    private let entry: Entry
    private let column: Box
    private let scroller: ScrolledWindow
    private let popover: Popover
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
        entry.submitHandler = { [weak self] text in
            self?.submitHandler?(text) { [weak self] isTaken in
                if isTaken { self?.close() } else { self?.entry.setStyleClass("error") }
            }
        }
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
        scroller.fit(column, upTo: room)
        popover.open()
        entry.focus()
    }

    func close() { popover.close() }

    /// The height that fits above or below the anchor. On X11 a bubble can't leave its window.
    private var room: Int {
        guard let window: Window = anchor?.window, let place: Bounds = anchor?.bounds(in: window)
        else { return 400 }
        let arrowAndShadow: Int = 48
        return max(
            100, max(place.y, window.allocatedHeight - place.y - place.height) - arrowAndShadow)
    }
}
