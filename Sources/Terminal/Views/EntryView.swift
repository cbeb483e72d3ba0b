import Model
import Search

/// One entry whole.
package enum EntryView {
    package static func lines(of row: ResultRow, layout: Layout) -> [StyledText] {
        let entry = row.entry
        let when = entry.date.day.longName + (entry.date.time.map { ", " + $0 } ?? "")
        let facts = [
            StyledText(String(entry.id), .id), StyledText(when, .date), StyledText(entry.isStarred ? "★" : "", .star),
            row.styledTags,
        ]
        var lines = layout.paragraph(StyledText(joining: facts, with: "  "))
        if !entry.title.isEmpty { lines += layout.paragraph(row.styledTitle) }
        if !entry.body.isEmpty {
            var body = layout.paragraph(StyledText(entry.body, matches: row.bodyMatches))
            while body.last?.isEmpty == true { body.removeLast() }
            lines += [""] + body
        }
        let metadata = entry.metadata.members.map {
            (StyledText($0.key, .faint).onOneLine, StyledText(described($0.value), .faint))
        }
        return lines + (metadata.isEmpty ? [] : [""] + layout.table(metadata))
    }

    private static func described(_ value: JSON) -> String {
        switch value {
        case .string(let text): text
        case .array(let items): items.map(described).joined(separator: ", ")
        case .object(let object): object.members.map { "\($0.key): \(described($0.value))" }.joined(separator: ", ")
        default: value.text
        }
    }
}
