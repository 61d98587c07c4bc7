import TaskCore

/// A first-level heading that a comment, which no viewer shows, marks as a list's.
enum ListHeading {
    private static let mark: String = "<!-- rowan-list -->"
    private static let defaultMark: String = "<!-- rowan-list: default -->"

    static func text(of list: ListRecord) -> String {
        "# \(list.name) \(list.isDefault ? defaultMark : mark)"
    }

    /// Where the tasks below a first-level heading go. One with no mark is a section, and ends
    /// the list before it.
    static func place(under heading: String) -> (list: ListName?, section: String) {
        func name(before mark: String) -> String? {
            guard heading.utf8.reversed().starts(with: mark.utf8.reversed()) else { return nil }
            return String(decoding: heading.utf8.dropLast(mark.utf8.count), as: UTF8.self)
        }
        if let name = name(before: mark) { return (ListName(name: name.stripped), "") }
        return (nil, name(before: defaultMark) == nil ? heading : "")
    }
}
