import DaybookFormats
import DaybookModel
import DaybookText

extension ImportRemark {
    package var text: String {
        switch self {
        case .mostlyUndated(let count, let total):
            let subject =
                total == 1
                ? "no date was found for the entry, so it is"
                : "no date was found for \(count.grouped) of \(total.grouped) entries, so each is"
            return "Warning: \(subject) undated, and no search by date finds it. "
                + "A note takes a date such as 2024-03-25 from its name, first heading or front matter."
        case .tally(let kind, let count, let examples):
            let more = count > examples.count ? "; …" : ""
            return "\(kind.label): \(count.grouped) (\(examples.joined(separator: "; "))\(more))."
        case .noEntries(let file):
            return "\(file) has no entries."
        case .choseTable(let name):
            return "Read the entries from \(name.quoted)."
        case .choseFields(let date, let title, let text):
            let parts = [
                date.map { "date from \($0.quoted)" }, title.map { "title from \($0.quoted)" },
                text.map { "text from \($0.quoted)" },
            ]
            return "Took the \(parts.compactMap { $0 }.joined(separator: ", ")). "
                + "To choose others: --date-field, --title-field, --text-field."
        case .spreadsheetDates:
            return "Numbers were read as a spreadsheet's dates, which count days from 1900."
        case .timesSince(let year):
            return "Numbers were read as times since \(year), in UTC."
        case .dateOrder(let order, let proof):
            return "Dates were read \(order == .dayFirst ? "day first" : "month first"), as \(proof.quoted) shows."
        case .shortYears(let thisYear, let example, let year):
            return "Two-digit years were read as \(thisYear - 99) to \(thisYear), so \(example.quoted) is in \(year)."
        case .doubtfulMonth(let word, let month):
            return "\(word.quoted) was read as \(Day.monthNames[month - 1]). In some languages it is another month."
        case .otherLanguages(let others, let known):
            return
                "Some entries are in \(others.map(\.name).joined(separator: " and ")). To find other forms of their words too, run: "
                + "daybook config languages \((known + others).map(\.code).joined(separator: ","))"
        }
    }
}

extension ImportRemark.Kind {
    fileprivate var label: String {
        switch self {
        case .otherFiles: "Other files left behind"
        case .brokenLinks: "Links that lead nowhere, skipped"
        case .templates: "Templates skipped"
        case .attachments: "Attachments left behind, with their names kept (they come with the whole folder or zip)"
        case .filesBrought: "Attached files"
        case .unreadableFiles: "Attachments left behind, since they cannot be read or lie outside the folder"
        case .filesNotInside: "Linked files left behind, since they are not inside what was imported"
        case .binaryValues: "Binary values left behind"
        case .otherTables: "Other tables left behind (see --table)"
        case .rowsAboveHeader: "Rows above the header, skipped"
        case .emptyNotes: "Empty notes skipped"
        case .trashedNotes: "Notes in the app's trash, skipped"
        case .encryptedText: "Notes with encrypted text, which was left behind"
        case .brokenFiles: "Broken files skipped"
        case .brokenFrontMatter: "Broken front matter, kept as text"
        case .datedByFile: "Notes with no date (is:undated)"
        case .datedByFolder: "Notes with no date, dated by their folder's name"
        case .datedByPeriod: "Notes named after a week, month or quarter, dated by its first day"
        case .rowsWithoutDate: "Rows without a date, dated by their last change"
        case .dateFieldIsNoDate: "Notes whose date field is no date, kept as metadata"
        case .headingsWithoutYear: "Files kept whole, since their dates have no year (put it in the file's name)"
        case .dateRanges: "Date ranges, dated by their start and kept as metadata"
        case .noZone: "Entries with no known time zone, shown in yours"
        case .textBeforeFirstDate: "Text before the first date, joined to the first entry"
        case .bracketsWithoutDate: "Lines kept as text, since their brackets hold no full date"
        case .surplusCells: "Rows with surplus cells, joined to the text"
        case .fieldsKept: "Fields kept as metadata"
        case .misspeltMonths: "Misspelt months, read as the nearest name"
        case .headingsWithoutDate: "Headings with a year but no date that can be read, joined to the entry above"
        case .textUnderPeriod: "Text under the heading of a month or year, dated by its first day"
        case .dateOrderInDoubt:
            "Notes whose day and month could be either way round, left undated (see --date-order)"
        case .rowsOfTotals: "Rows of totals or units, skipped"
        case .namesNotUTF8: "Files whose names are not UTF-8, so that their titles may have wrong letters"
        }
    }
}
