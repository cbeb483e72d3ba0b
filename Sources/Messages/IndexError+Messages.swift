import DaybookIndex
import DaybookModel
import DaybookText

extension IndexError: Worded {
    var message: Message {
        switch self {
        case .damaged:
            Message(
                "The search index is damaged. Your entries do not depend on it.",
                next: "To rebuild it, run: daybook reindex\nIf that fails, run: daybook check")
        case .noFTS5:
            Message("This system's SQLite was built without FTS5.", next: "Install your distribution's own libsqlite3.")
        }
    }
}

extension IndexFault: Worded {
    var message: Message { Message(cause, next: "To rebuild the index, run: daybook reindex") }

    private var cause: String {
        switch self {
        case .wrongCounts(let indexedEntries, let indexedWords, let entries, let words):
            "The index counts \(indexedEntries.grouped) entries and \(indexedWords.grouped) words, "
                + "but the journal has \(entries.grouped) and \(words.grouped)."
        case .wrongLengthDateOrStar: "The index has the wrong length, date or star for some entries."
        case .wrongWords: "The words in the index are not those of the entries."
        case .staleWordForms(let code): "The word forms for \"\(code)\" are out of date."
        }
    }
}
