import DaybookModel
import DaybookText

/// What an import chose, doubted or left behind, for its report.
package enum ImportRemark: Equatable, Sendable {
    /// Things that are counted, so that a large source gives a short report.
    package enum Kind: Equatable, Sendable {
        case otherFiles, brokenLinks, templates, attachments, binaryValues, otherTables, rowsAboveHeader
        case emptyNotes, trashedNotes, encryptedText, brokenFiles, brokenFrontMatter
        case datedByFile, datedByFolder, datedByPeriod, rowsWithoutDate, dateFieldIsNoDate, headingsWithoutYear,
            dateRanges, noZone
        case textBeforeFirstDate, bracketsWithoutDate, surplusCells, fieldsKept
        case filesBrought, unreadableFiles, filesNotInside
        case namesNotUTF8, misspeltMonths, headingsWithoutDate, textUnderPeriod, dateOrderInDoubt, rowsOfTotals
    }

    /// At least half of the entries have only their file's time for a date.
    case mostlyUndated(count: Int, total: Int)
    case tally(Kind, count: Int, examples: [String])
    case noEntries(file: String)
    case choseTable(String)
    case choseFields(date: String?, title: String?, text: String?)
    case spreadsheetDates
    case timesSince(year: Int)
    case dateOrder(DateOrder, proof: String)
    case shortYears(upTo: Int, example: String, year: Int)
    /// Languages disagree about the month that this word names, and nothing in the source tells which is meant.
    case doubtfulMonth(word: String, month: Int)
    /// Much of the text is in these languages, whose word forms the journal does not know. `known` are those it does.
    case otherLanguages([Language], known: [Language])

    /// Whether it belongs above the rest of the report.
    package var isWarning: Bool {
        if case .mostlyUndated = self { true } else { false }
    }
}
