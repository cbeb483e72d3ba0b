/// The apostrophe that keeps a spreadsheet from running a cell as a formula.
enum FormulaGuard {
    static func added(to text: String) -> String {
        isNeeded(text) ? "'" + text : text
    }

    static func removed(from cell: String) -> String {
        cell.opens(with: "'") && isNeeded(cell) ? cell.dropping(bytes: 1) : cell
    }

    /// Looks past apostrophes, so that text which starts with one of its own reads back unchanged.
    private static func isNeeded(_ text: String) -> Bool {
        let rest = text.unicodeScalars.drop { $0 == "'" }
        if rest.first == "\t" || rest.first == "\r" { return true }
        return rest.first { $0 > " " && !$0.properties.isWhitespace }.map("=+-@＝＋－＠".unicodeScalars.contains) ?? false
    }
}
