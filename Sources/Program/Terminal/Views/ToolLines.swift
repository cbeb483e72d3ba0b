import DaybookModel
import DaybookSearch
import DaybookViewModels

/// Lines for other programs to read. No tab, line break or escape code of an entry gets into them.
package enum ToolLines {
    /// The id, the day and the excerpt, which the caller parts by tabs.
    package static func columns(of row: ResultRow) -> [StyledText] {
        let excerpt = row.excerpts.first.map(row.styled) ?? ""
        let title = row.titleMatches.isEmpty && !excerpt.isEmpty ? "" : row.styledTitle
        let text = StyledText(joining: [title, excerpt, row.fieldNote ?? ""], with: StyledText(" · ", .faint))
        let day = row.entry.isDated ? row.entry.date.day.iso : row.entry.dayLabel
        return [StyledText(String(row.entry.id), .id), StyledText(day, .date), text.onOneLine]
    }

    /// path:line:column:text
    package static func location(of match: NoteMatch) -> String {
        func flat(_ text: String) -> String {
            StyledText(
                String(
                    String.UnicodeScalarView(
                        text.unicodeScalars.map { "\t\r\n".unicodeScalars.contains($0) ? " " : $0 }))
            )
            .plainText
        }
        return "\(flat(match.path)):\(match.position.line):\(match.position.column):\(flat(match.text))"
    }
}
