import DaybookModel
import DaybookSearch
import DaybookTerminal
import DaybookText

/// One result in the list: its heading, and as much of its excerpts as fits.
struct RowView {
    /// How many columns of text are kept before a match when the start of an excerpt must go.
    private static let lead: Int = 12

    let row: ResultRow
    let thisYear: Int?
    let isSelected: Bool
    let isMarked: Bool
    let hasColor: Bool

    /// A short entry takes fewer rows than it is given, unless it `fillsRows`.
    func lines(size: Size, fillsRows: Bool) -> [StyledText] {
        let bar = isSelected ? StyledText("▌", .tag) : " "
        let heading = StyledText(
            joining: [row.heading(thisYear: thisYear), row.fieldNote ?? "", row.missingNote ?? ""], with: "  ")
        let excerpts = row.excerpts.prefix(size.rows - 1)
        let text = excerpts.flatMap {
            Self.fit(
                shown(row.styled($0)), into: Size(columns: size.columns - 4, rows: (size.rows - 1) / excerpts.count))
        }
        return [bar + StyledText(isMarked ? "●" : " ", .notice) + shown(heading).truncated(to: size.columns - 2)]
            + (fillsRows ? text.filling(rows: size.rows - 1) : text).map { bar + "   " + $0 }
    }

    private func shown(_ text: StyledText) -> StyledText { hasColor ? text : text.marked }

    /// Gives up the words before the first match if that lets more matches show.
    private static func fit(_ text: StyledText, into size: Size) -> [StyledText] {
        func lines(of text: StyledText) -> [StyledText] {
            // One row is filled to its end, since no other can take the word that does not fit.
            guard size.rows > 1 else { return [text.truncated(to: size.columns)] }
            return text.wrappedAsExcerpt(to: size.columns).cut(toRows: size.rows, width: size.columns)
        }
        func matched(_ lines: [StyledText]) -> Int {
            lines.flatMap(\.spans).filter { $0.style == .match }.reduce(0) { $0 + $1.text.count }
        }
        let whole = lines(of: text)
        guard let first = text.spans.firstIndex(where: { $0.style == .match }) else { return whole }
        let before = text.spans[..<first].map(\.text).joined()
        var room = lead
        var tail = before.suffix(
            before.reversed().prefix {
                room -= $0.displayWidth
                return room >= 0
            }.count)
        guard tail.count < before.count else { return whole }
        if let space = tail.firstIndex(of: " ") { tail = tail[space...].dropFirst() }
        let shortened = lines(
            of: text.spans[first...].reduce(StyledText("…", .faint) + StyledText(String(tail))) {
                $0 + StyledText($1.text, $1.style)
            })
        return matched(shortened) > matched(whole) ? shortened : whole
    }
}
