import GtkWidgets

/// Badges on as many lines as they need to be read in full.
final class BadgeLines: Box {
    private(set) var lines: [BadgeRow] = []

    init() { super.init(.vertical, spacing: 4) }

    func show(_ badges: [Badge], within width: Int) {
        var rest: ArraySlice<Badge> = badges[...]
        var used: Int = 0
        while !rest.isEmpty {
            if used == lines.count {
                lines.append(BadgeRow())
                append(lines[used])
            }
            var count: Int = rest.count + 1
            repeat {
                count -= 1
                lines[used].show(Array(rest.prefix(count)))
            } while count > 1 && lines[used].naturalWidth > width
            rest = rest.dropFirst(count)
            used += 1
        }
        for line in lines[used...] { line.show([]) }
    }
}
