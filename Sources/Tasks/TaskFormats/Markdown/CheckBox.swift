/// The `[ ]` or `[x]` that opens a list item, or something that was surely meant as one.
struct CheckBox {
    let isTicked: Bool

    /// False for the likes of `[-]`, `[]` and a box with no space after it.
    let isStandard: Bool

    /// What follows the box.
    let rest: ArraySlice<UInt8>

    /// Reads a box at the very start of `text`.
    init?(_ text: ArraySlice<UInt8>) {
        guard text.first == UInt8(ascii: "["),
            let close = text.prefix(4).firstIndex(of: UInt8(ascii: "]"))
        else { return nil }
        let mark: ArraySlice<UInt8> = text[..<close].dropFirst()
        rest = text[close...].dropFirst()
        isTicked = mark.count == 1 && mark.allSatisfy { $0 | 0x20 == UInt8(ascii: "x") }
        let isEmpty: Bool = mark == [.space] || mark == Self.noBreakSpace
        let isSpaced: Bool = (rest.first?.isBlank ?? true) || rest.starts(with: Self.noBreakSpace)
        isStandard = (isTicked || isEmpty) && isSpaced
        // Links and footnotes look much the same.
        let isLink: Bool = rest.first.map("([:".utf8.contains) ?? false
        let isOtherState: Bool = mark.count < 2 && isSpaced && !mark.contains(where: \.isDigit)
        guard !isLink, isTicked || isEmpty || isOtherState else { return nil }
    }

    /// Reads a box after the quote marks and the list marker at the start of a line.
    init?(inItem line: ArraySlice<UInt8>) {
        guard
            let text = line.drop(while: { $0.isBlank || $0 == UInt8(ascii: ">") }).afterListMarker(
                needsSpace: false)
        else { return nil }
        self.init(text)
    }

    private static let noBreakSpace: ArraySlice<UInt8> = [0xC2, 0xA0]
}

extension ArraySlice<UInt8> {
    /// What follows a leading `-`, `*`, `+`, `1.` or `1)` and the spaces after it.
    func afterListMarker(needsSpace: Bool) -> ArraySlice<UInt8>? {
        var rest: ArraySlice<UInt8> = drop(while: \.isDigit)
        let markers: String = rest.count < count ? ".)" : "-*+"
        guard let marker = rest.popFirst(), markers.utf8.contains(marker),
            !needsSpace || rest.first?.isBlank == true
        else { return nil }
        return rest.drop(while: \.isBlank)
    }
}
