/// Where everything lies. It keeps a record for each section, whose ``SectionGeometry`` arranges
/// its items. Every question costs O(log n).
struct Geometry {
    struct SectionShape {
        /// The index of its geometry in `styles`.
        let style: Int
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
    /// These stand in for their sections' styles, which know nothing of sliding.
    var carousels = Carousels()
    private var styles: [any SectionGeometry] = []
    /// The styles that depend on the items' sizes, by section.
    private var packed: [Int: PackedRows] = [:]
    private var content: Insets = Insets()
    private var breadth: Int = 0
    private var estimatedExtent: Int = 0
    /// By kind of line: the first extent measured, which stands for those not measured yet.
    private var estimates: [Int?] = [nil, nil, nil]
    private var measurements: Measurements = Measurements()

    var lineCount: Int { sections.last?.endLine ?? 0 }
    var extent: Int { estimatedExtent + measurements.totalExcess }

    /// Reads the content's shape anew, and forgets every measurement but the estimates. After a
    /// change that only appends sections, it reads only those.
    ///
    /// - Complexity: O(n) in the number of sections read, and in the items of each packed section
    ///   whose sizes or room have changed.
    @MainActor
    func rebuilt(
        for source: DataSource?, after change: ContentChange, layout: CollectionLayout,
        viewport: Viewport
    ) -> Geometry {
        let kept: Int = change.appendsAfter == sections.count ? sections.count : 0
        var new: Geometry = kept > 0 ? self : Geometry()
        new.estimates = estimates
        new.breadth = viewport.breadth
        new.content = viewport.turned(layout.contentInsets)
        guard let source else { return new }
        let packer = SectionPacker(source: source, change: change, old: kept > 0 ? [:] : packed)
        var sharedLayout: CollectionLayout?
        for section in kept..<max(kept, source.numberOfSections()) {
            let own: CollectionLayout = source.layout(
                in: section, default: layout, width: viewport.width)
            new.numbering.appendSection(count: source.numberOfItems(in: section))
            if own != sharedLayout {
                new.appendStyle(own, for: section, viewport: viewport, packer: packer)
                sharedLayout = new.styles.last is UniformRows ? own : nil
            }
            let style: Int = new.styles.count - 1
            new.sections.append(
                SectionShape(
                    style: style,
                    rows: new.styles[style].rowCount(for: new.numbering.count(in: section)),
                    hasHeader: source.header(in: section) != nil,
                    hasFooter: source.footer(in: section) != nil, firstLine: new.lineCount))
        }
        new.placeSections(from: kept)
        if kept == 0 { new.carousels.keepPositions(of: carousels, through: change) }
        return new
    }

    /// Whether a change of what items show leaves every line as it is.
    func outlasts(_ change: ContentChange) -> Bool {
        change.reach == .items && packed.keys.allSatisfy { change.touchedItems($0) == [] }
    }

    func holdsTiles(in section: Int) -> Bool { style(of: section).holdsTiles }

    /// Whether a line of the section has room for several items.
    func standsSideBySide(in section: Int) -> Bool { style(of: section).isSideBySide }

    /// Nil unless every full line of the section has the same number of items.
    func columnCount(in section: Int) -> Int? {
        sections.element(at: section).flatMap { styles[$0.style] as? UniformRows }?.columns
    }

    /// A line's items, with those that have slid out of view.
    func allItems(in line: Line) -> Range<Int> {
        line.kind == .items && carousels[line.section] != nil
            ? 0..<numbering.count(in: line.section) : line.items
    }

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
            line(shape.firstRow + styles[shape.style].row(of: position.item))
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
        let intoRows: Int = estimated - rowsStart(shape)
        var index: Int = shape.firstRow - 1
        if estimated >= rowsEnd(shape) {
            index = shape.endLine - 1
        } else if intoRows >= 0 {
            let row: Int = styles[shape.style].row(at: intoRows, estimate: estimate(.items))
            index += 1 + min(shape.rows - 1, row)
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

    /// Where each of `line.addresses` lies.
    func spans(in line: Line) -> [Span] {
        if line.kind == .items { return style(of: line.section).spans(in: line) }
        let whole: Int = max(1, breadth - content.horizontal)
        return [Span(start: line.start, extent: line.extent, side: content.leading, breadth: whole)]
    }

    func span(of address: CellAddress) -> Span {
        let line: Line = line(of: address)
        guard let position: Position = address.position else { return spans(in: line)[0] }
        return style(of: position.section).span(of: position.item, in: line)
    }

    /// Where a section that has lines ends, with its inset.
    func end(ofSection section: Int) -> Int {
        let last: Line = line(sections[section].endLine - 1)
        return last.end + (last.kind == .items ? style(of: section).frame.insets.bottom : 0)
    }

    func needsMeasuring(_ line: Line) -> Bool {
        line.kind != .items || style(of: line.section).isMeasured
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

    private func style(of section: Int) -> any SectionGeometry {
        carousels[section] ?? styles[sections[section].style]
    }

    @MainActor
    private mutating func appendStyle(
        _ layout: CollectionLayout, for section: Int, viewport: Viewport, packer: SectionPacker
    ) {
        let frame = SectionFrame(layout, content: content, viewport: viewport)
        switch layout.kind {
        case .list(let rowExtent): styles.append(UniformRows.list(rowExtent: rowExtent, in: frame))
        case .grid(let size): styles.append(UniformRows.grid(of: viewport.turned(size), in: frame))
        case .columns(let count): styles.append(UniformRows.columns(count, in: frame))
        // A view that has no size yet would pack all its items for nothing.
        case .packed where viewport.breadth <= 0: styles.append(UniformRows.columns(1, in: frame))
        case .packed(let packing):
            let rows: PackedRows = packer.rows(
                in: section, count: numbering.count(in: section), packing: packing, frame: frame)
            packed[section] = rows
            styles.append(rows)
        case .carousel(let size):
            let row = CarouselRow(
                of: viewport.turned(size), count: numbering.count(in: section), in: frame,
                viewBreadth: viewport.breadth)
            carousels[section] = row
            styles.append(row)
        }
    }

    private func rowsStart(_ shape: SectionShape) -> Int {
        shape.start + (shape.hasHeader ? estimate(.header) : 0)
            + (shape.rows > 0 ? styles[shape.style].frame.insets.top : 0)
    }

    private func rowsEnd(_ shape: SectionShape) -> Int {
        guard shape.rows > 0 else { return rowsStart(shape) }
        let style: any SectionGeometry = styles[shape.style]
        let last: Range<Int> = style.offsets(ofRow: shape.rows - 1, estimate: estimate(.items))
        return rowsStart(shape) + last.upperBound + style.frame.insets.bottom
    }

    private mutating func placeSections(from first: Int = 0) {
        var start: Int = first == 0 ? content.top : estimatedExtent - content.bottom
        for index in first..<sections.count {
            sections[index].start = start
            start = rowsEnd(sections[index]) + (sections[index].hasFooter ? estimate(.footer) : 0)
        }
        estimatedExtent = start + content.bottom
        if first == 0 { measurements = Measurements() }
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
        let style: any SectionGeometry = style(of: section)
        let offsets: Range<Int> = style.offsets(ofRow: row, estimate: estimate(.items))
        return Line(
            index: index, section: section, kind: .items,
            items: style.items(inRow: row, of: numbering.count(in: section)),
            start: rowsStart(shape) + offsets.lowerBound, extent: offsets.count)
    }
}
