import DaybookModel
import DaybookSearch

// The pieces of a result that the command line and the interactive screen both show.

extension ResultRow {
    /// Date, star, title and tags, on one line.
    package func heading(thisYear: Int?) -> StyledText {
        var date = StyledText(entry.date.day.shortName, .date)
        if let years = thisYear.map({ $0 - entry.date.day.year }), years >= 0 {
            date += StyledText(years == 0 ? " (this year)" : " (\(years.counting("year")) ago)", .faint)
        }
        let star = StyledText(entry.isStarred ? "★" : "", .star)
        return StyledText(joining: [date, star, styledTitle.onOneLine, styledTags], with: "  ")
    }

    package var styledTitle: StyledText { StyledText(entry.title, .heading, matches: titleMatches) }

    package var styledTags: StyledText {
        let tags = entry.allTags.prefix(20).map {
            StyledText("#" + $0, matchedTags.contains($0) ? .match : .tag).onOneLine
        }
        return StyledText(joining: tags, with: " ")
    }

    package var missingNote: StyledText? {
        missing.isEmpty ? nil : StyledText("without: " + missing.joined(separator: ", "), .notice)
    }
}

extension Excerpt {
    /// On one line, with an ellipsis where the body goes on.
    package var styled: StyledText {
        StyledText(isStartOfBody ? "" : "…", .faint) + StyledText(text, matches: matches).onOneLine
            + StyledText(isEndOfBody ? "" : "…", .faint)
    }
}

extension Entry {
    /// Its id, date and first words, on one line.
    package func summary(width: Int?) -> StyledText {
        let words = StyledText(String((title.isEmpty ? body : title).prefix(200))).onOneLine
        let line = StyledText(
            joining: [StyledText(id > 0 ? String(id) : "", .id), StyledText(date.day.shortName, .date), words],
            with: "  ")
        return line.truncated(to: width ?? 100)
    }
}
