import DaybookModel
import DaybookSearch

/// One entry whole.
package enum EntryView {
    private static let linesAboveMatch: Int = 2

    /// With `fromMatch`, the body begins just above its first match.
    package static func lines(
        of row: ResultRow, notePath: String?, files: FilesView = FilesView(), fromMatch: Bool = false, layout: Layout
    )
        -> [StyledText]
    {
        var lines = heading(of: row, notePath: notePath, layout: layout)
        if !row.entry.body.isEmpty {
            var body = MarkdownView(row.entry.body, matches: row.bodyMatches).lines(layout: layout)
            while body.last?.isEmpty == true { body.removeLast() }
            if fromMatch, let first = body.firstIndex(where: { $0.spans.contains { $0.style == .match } }),
                first > linesAboveMatch + 1
            {
                body = [StyledText("…", .faint)] + Array(body[(first - linesAboveMatch)...])
            }
            lines += [""] + body
        }
        return lines + footing(of: row, files: files, layout: layout)
    }

    /// What stands between two entries.
    package static func divider(layout: Layout) -> [StyledText] {
        ["", StyledText(String(repeating: "─", count: layout.width ?? 40), .faint), ""]
    }

    /// What stands above the body.
    package static func heading(of row: ResultRow, notePath: String?, layout: Layout) -> [StyledText] {
        let entry = row.entry
        let when = entry.isDated ? entry.date.day.longName + (entry.date.time.map { ", " + $0 } ?? "") : "Undated"
        let facts = [
            StyledText(String(entry.id), .id), StyledText(when, .date), StyledText(entry.isStarred ? "★" : "", .star),
            row.styledTagsApartFromText,
        ]
        var lines = layout.paragraph(StyledText(joining: facts, with: "  "))
        if !entry.title.isEmpty { lines += layout.paragraph(row.styledTitle) }
        let circumstances = Fields(entry.metadata).summary.parts
        if !circumstances.isEmpty {
            lines += layout.paragraph(StyledText(circumstances.joined(separator: " · "), .faint))
        }
        if let notePath { lines += layout.paragraph(StyledText(notePath, .faint).onOneLine) }
        return lines
    }

    /// What stands below the body.
    package static func footing(of row: ResultRow, files: FilesView, layout: Layout) -> [StyledText] {
        let details = Fields(row.entry.shownMetadata).details.joined(separator: " · ")
        return (details.isEmpty ? [] : [""] + layout.paragraph(StyledText(details, .faint)))
            + files.lines(of: row, layout: layout)
    }
}
