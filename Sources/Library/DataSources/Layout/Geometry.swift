/// One header, one footer, one row of a list or one row of tiles.
struct Line {
    enum Kind: Int { case header, items, footer }

    let index: Int
    let section: Int
    let kind: Kind
    /// Empty for a header or footer.
    let items: Range<Int>
    var start: Int
    var extent: Int

    var end: Int { start + extent }

    var addresses: [CellAddress] {
        switch kind {
        case .header: [.header(section)]
        case .footer: [.footer(section)]
        case .items: items.map { .item(Position(section, $0)) }
        }
    }
}

/// Where everything lies. It keeps a record for each section and none for an item, and every
/// question costs O(log n).
struct Geometry {
    struct SectionShape {
        let metrics: Int
        let rows: Int
        let hasHeader: Bool
        let hasFooter: Bool
        let firstLine: Int
        var start: Int = 0

        var firstRow: Int { firstLine + (hasHeader ? 1 : 0) }
        var endLine: Int { firstRow + rows + (hasFooter ? 1 : 0) }
    }

    private(set) var numbering: ItemNumbering = ItemNumbering()
    private(set) var sections: [SectionShape] = []
    private var styles: [LineMetrics] = []
    private var content: Insets = Insets()
    private var breadth: Int = 0
    private var estimatedExtent: Int = 0
    /// By kind of line: the first extent measured, which stands for those not measured yet.
    private var estimates: [Int?] = [nil, nil, nil]
    private var measurements: Measurements = Measurements()

    var lineCount: Int { sections.last?.endLine ?? 0 }
    var extent: Int { estimatedExtent + measurements.totalExcess }

    /// Reads the content's shape anew, and forgets every measurement but the estimates.
    ///
    /// - Complexity: O(n) in the number of sections.
    @MainActor
    func rebuilt(for source: DataSource?, layout: CollectionLayout, viewport: Viewport) -> Geometry
    {
        var new: Geometry = Geometry()
        new.estimates = estimates
        new.breadth = viewport.breadth
        new.content = viewport.turned(layout.contentInsets)
        guard let source else { return new }
        var lastLayout: CollectionLayout?
        for section in 0..<max(0, source.numberOfSections()) {
            let own: CollectionLayout = source.layout(
                in: section, default: layout, width: viewport.width)
            if own != lastLayout {
                new.styles.append(LineMetrics(own, content: new.content, viewport: viewport))
                lastLayout = own
            }
            new.numbering.appendSection(count: source.numberOfItems(in: section))
            let columns: Int = new.styles[new.styles.count - 1].columns
            new.sections.append(
                SectionShape(
                    metrics: new.styles.count - 1,
                    rows: (new.numbering.count(in: section) + columns - 1) / columns,
                    hasHeader: source.header(in: section) != nil,
                    hasFooter: source.footer(in: section) != nil, firstLine: new.lineCount))
        }
        new.placeSections()
        return new
    }

    func metrics(in section: Int) -> LineMetrics { styles[sections[section].metrics] }

    func contains(_ address: CellAddress) -> Bool {
        switch address {
        case .header(let section): sections.element(at: section)?.hasHeader == true
        case .footer(let section): sections.element(at: section)?.hasFooter == true
        case .item(let position): numbering.contains(position)
        }
    }

    func line(_ index: Int) -> Line {
        var line: Line = estimatedLine(index)
        if let entry: Measurements.Entry = measurements.last(upToLine: index) {
            line.start += entry.line == index ? entry.excessBefore : entry.excessThrough
            if entry.line == index { line.extent = entry.extent }
        }
        return line
    }

    func line(of address: CellAddress) -> Line {
        let shape: SectionShape = sections[address.section]
        return switch address {
        case .header: line(shape.firstLine)
        case .footer: line(shape.endLine - 1)
        case .item(let position):
            line(shape.firstRow + position.item / styles[shape.metrics].columns)
        }
    }

    /// The last line that starts at or before `offset`, else the first; nil if there are none.
    func line(at offset: Int) -> Line? {
        if lineCount == 0 { return nil }
        let entry: Measurements.Entry? = measurements.last(upToOffset: offset)
        if let entry, offset < entry.start + entry.extent { return line(entry.line) }
        let estimated: Int = offset - (entry?.excessThrough ?? 0)
        let shape: SectionShape = sections[
            max(1, sections.prefixLength { $0.start <= estimated }) - 1]
        let style: LineMetrics = styles[shape.metrics]
        let intoRows: Int = estimated - rowsStart(shape)
        var index: Int = shape.firstRow - 1
        if estimated >= rowsEnd(shape) {
            index = shape.endLine - 1
        } else if intoRows >= 0 {
            index += 1 + min(shape.rows - 1, intoRows / (rowExtent(style) + style.spacing))
        }
        return line(max(0, index))
    }

    /// The lines that reach into `range`.
    func lines(in range: Range<Int>) -> [Line] {
        guard let first: Line = line(at: range.lowerBound),
            let last: Line = line(at: range.upperBound - 1), first.index <= last.index
        else { return [] }
        return (first.index...last.index).map(line).filter {
            $0.end > range.lowerBound && $0.start < range.upperBound
        }
    }

    func span(of address: CellAddress, in line: Line) -> Span {
        guard let position: Position = address.position else {
            return Span(
                start: line.start, extent: line.extent, side: content.leading,
                breadth: max(1, breadth - content.horizontal))
        }
        let style: LineMetrics = metrics(in: position.section)
        return Span(
            start: line.start, extent: line.extent,
            side: style.side(ofColumn: position.item % style.columns), breadth: style.itemBreadth)
    }

    func span(of address: CellAddress) -> Span { span(of: address, in: line(of: address)) }

    /// Where a section that has lines ends, with its inset.
    func end(ofSection section: Int) -> Int {
        let last: Line = line(sections[section].endLine - 1)
        return last.end + (last.kind == .items ? metrics(in: section).insets.bottom : 0)
    }

    func needsMeasuring(_ line: Line) -> Bool {
        line.kind != .items || metrics(in: line.section).extent == nil
    }

    /// Notes a line's real extent, and says whether anything moved.
    mutating func record(_ extent: Int, for line: Line) -> Bool {
        if estimates[line.kind.rawValue] == nil {
            estimates[line.kind.rawValue] = extent
            placeSections()
            return true
        }
        if extent == line.extent { return false }
        let estimated: Line = estimatedLine(line.index)
        measurements.set(
            Measurements.Entry(
                line: line.index, estimatedStart: estimated.start, extent: extent,
                excess: extent - estimated.extent))
        return true
    }

    private func estimate(_ kind: Line.Kind) -> Int { estimates[kind.rawValue] ?? 32 }

    private func rowExtent(_ style: LineMetrics) -> Int { style.extent ?? estimate(.items) }

    private func rowsStart(_ shape: SectionShape) -> Int {
        shape.start + (shape.hasHeader ? estimate(.header) : 0)
            + (shape.rows > 0 ? styles[shape.metrics].insets.top : 0)
    }

    private func rowsEnd(_ shape: SectionShape) -> Int {
        let style: LineMetrics = styles[shape.metrics]
        let rows: Int = shape.rows * (rowExtent(style) + style.spacing) - style.spacing
        return rowsStart(shape) + (shape.rows > 0 ? rows + style.insets.bottom : 0)
    }

    private mutating func placeSections() {
        var start: Int = content.top
        for index in sections.indices {
            sections[index].start = start
            start = rowsEnd(sections[index]) + (sections[index].hasFooter ? estimate(.footer) : 0)
        }
        estimatedExtent = start + content.bottom
        measurements = Measurements()
    }

    private func estimatedLine(_ index: Int) -> Line {
        let section: Int = sections.prefixLength { $0.firstLine <= index } - 1
        let shape: SectionShape = sections[section]
        let row: Int = index - shape.firstRow
        guard (0..<shape.rows).contains(row) else {
            let kind: Line.Kind = row < 0 ? .header : .footer
            return Line(
                index: index, section: section, kind: kind, items: 0..<0,
                start: row < 0 ? shape.start : rowsEnd(shape), extent: estimate(kind))
        }
        let style: LineMetrics = styles[shape.metrics]
        return Line(
            index: index, section: section, kind: .items,
            items: row
                * style.columns..<min((row + 1) * style.columns, numbering.count(in: section)),
            start: rowsStart(shape) + row * (rowExtent(style) + style.spacing),
            extent: rowExtent(style))
    }
}
