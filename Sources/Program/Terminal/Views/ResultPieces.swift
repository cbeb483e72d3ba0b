import DaybookModel
import DaybookSearch

// The pieces of a result that the command line and the interactive screen both show.

extension ResultRow {
    /// Date, time, star, title and tags, on one line.
    package func heading(thisYear: Int?) -> StyledText {
        var date = StyledText(entry.dayLabel, .date)
        if entry.isDated, let time = entry.date.time { date += StyledText(" " + time, .faint) }
        if entry.isDated, let years = thisYear.map({ $0 - entry.date.day.year }), years >= 0 {
            date += StyledText(years == 0 ? " (this year)" : " (\(years.counting("year")) ago)", .faint)
        }
        let star = StyledText(entry.isStarred ? "★" : "", .star)
        return StyledText(
            joining: [date, star, styledTitle.onOneLine, styledTagsApartFromExcerpts, entry.filesNote], with: "  ")
    }

    package var styledTitle: StyledText { StyledText(entry.title, .heading, matches: titleMatches) }

    package var missingNote: StyledText? {
        missing.isEmpty ? nil : StyledText("without: " + missing.joined(separator: ", "), .notice)
    }
}

extension Entry {
    /// "5 Mar 2024", or "undated".
    package var dayLabel: String { isDated ? date.day.shortName : "undated" }

    /// "2 photos", or "3 files" if they are not all photos.
    var filesNote: StyledText {
        files.isEmpty ? "" : StyledText(files.count.counting(files.allSatisfy(\.isPicture) ? "photo" : "file"), .faint)
    }

    /// Its id, date and first words, on one line.
    package func summary(width: Int?) -> StyledText {
        let opening = MarkdownView(body).excerpt(0..<body.prefix(200).utf8.count)
        let words = title.isEmpty ? opening : StyledText(String(title.prefix(200))).onOneLine
        let line = StyledText(
            joining: [StyledText(id > 0 ? String(id) : "", .id), StyledText(dayLabel, .date), words, filesNote],
            with: "  ")
        return line.truncated(to: width ?? 100)
    }
}
