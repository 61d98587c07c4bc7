/// Keeps a spreadsheet from running a cell, by the apostrophe that marks it as text.
///
/// A cell that already starts with apostrophes before such a character gets one more, so that
/// removing one always gives back the original.
enum FormulaGuard {
    private static let triggers: Set<Unicode.Scalar> = ["=", "+", "-", "@", "＝", "＋", "－", "＠"]

    static func adding(to cell: String) -> String { needsGuard(cell[...]) ? "'" + cell : cell }

    static func removing(from cell: String) -> String {
        guard let rest = cell.after("'"), needsGuard(rest) else { return cell }
        return String(rest)
    }

    private static func needsGuard(_ cell: Substring) -> Bool {
        cell.unicodeScalars.first { $0 != "'" && !$0.isSpace }.map(triggers.contains) ?? false
    }
}
