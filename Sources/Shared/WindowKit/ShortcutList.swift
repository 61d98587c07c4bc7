import GtkWidgets
import Platform

/// The Keyboard Shortcuts dialog. GTK's own is too wide for a narrow screen.
@MainActor
struct ShortcutList {
    private var entries: [(shortcut: String, title: String, heading: String)] = []

    /// Headings to list before the rest.
    var leading: [String] = []

    mutating func add(_ shortcut: String, _ title: String, under heading: String) {
        entries.append((shortcut, title, heading))
    }

    func present(over window: Window) {
        var headings: [String] = []
        for entry in entries where !headings.contains(entry.heading) {
            headings.append(entry.heading)
        }
        // The frame adds its general shortcuts first, but a window's own are of more interest.
        let rest: [String] = (headings.dropFirst() + headings.prefix(1)).filter {
            !leading.contains($0)
        }
        let page = Box(.vertical, spacing: 24, (leading + rest).map(makeGroup))
        page.setMargin(18)
        let scroller: ScrolledWindow = ScrolledWindow(page)
        scroller.accessibleName = tr("Keyboard Shortcuts")
        Dialog(
            over: window, title: tr("Keyboard Shortcuts"), content: scroller, width: 480,
            height: 560
        ).present()
    }

    private func makeGroup(_ heading: String) -> Widget {
        let title: Label = Label(heading)
        title.setStyleClass("heading")
        let group: Box = Box(.vertical, spacing: 8, [title])
        for entry in entries where entry.heading == heading {
            let label: Label = Label(entry.title)
            label.wraps = true
            label.expandsHorizontally = true
            let keys: ShortcutLabel = ShortcutLabel(entry.shortcut)
            keys.verticalAlignment = .center
            group.append(Box(.horizontal, spacing: 12, [label, keys]))
        }
        return group
    }
}
