import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookText

extension JournalError: Worded {
    var message: Message {
        switch self {
        case .noJournal(let path):
            Message(
                "There is no journal at \(path) yet.",
                next: "Start one with `daybook add`, bring yours with `daybook import PATH`, or try `daybook sample`.")
        case .foreignFile(let path):
            Message(
                "\(path) belongs to another program; it is not a Daybook journal.",
                next: "Name another file with --journal. To read entries from this one, use: daybook import")
        case .newerFormat(let path, let found, let known):
            Message(
                "\(path) is in format \(found), from a newer Daybook; this one knows format \(known).",
                next: "Install the newer Daybook. The file was not changed.")
        case .storesUTF16(let path):
            Message(
                "\(path) is a SQLite file that stores its text as UTF-16, and a journal must use UTF-8.",
                next: "Name a new file with --journal. If this one has entries, bring them over with: daybook import")
        case .mergeWithItself(let path):
            Message(
                "\(path) is the journal itself.",
                next: "Name the other journal, or choose the one to fill with --journal.")
        case .ownFile(let path):
            Message("\(path) is the journal, or a name that it needs for itself.", next: "Choose another name.")
        case .folderGone(let path):
            Message(
                "The followed folder \(path) is gone, so it is not known which notes were in it.",
                next: "If it has moved, run `daybook folders add` on its new place, and use its new name.")
        case .noSuchEntry(let id):
            Message("There is no entry \(id).", next: "Search, or run `daybook list`, to find an entry's number.")
        case .inTrash(let id):
            Message("Entry \(id) is in the trash.", next: "To bring it back, run: daybook restore \(id)")
        case .notInTrash(let id, let isInJournal):
            Message(
                "Entry \(id) is not in the trash.",
                next: isInJournal
                    ? "It is in the journal. To move it to the trash, run: daybook delete \(id)"
                    : "To see what is there, run: daybook trash")
        case .noSuchVersion(let id, let number, let count):
            Message(
                "Entry \(id) has no version \(number); it has \(count.counting("version")).",
                next: "To see them, run: daybook history \(id)")
        case .followedNote(let id, let path):
            Message(
                "Entry \(id) is the note \(path), and Daybook never changes what a followed file says.",
                next: "Change or delete the file itself. To open it in your editor, run: daybook edit \(id)")
        case .onlyAnIndex(let folder):
            Message(
                "\(folder) is a folder of notes, which takes no entries, stars or tags of a journal's own.",
                next: "To write in today's note there, add: --in \(Shell.quoted(folder))\n"
                    + "To follow it from your own journal, leave out --journal "
                    + "or DAYBOOK_JOURNAL and run: daybook folders add \(Shell.quoted(folder))")
        case .dateOutsideCalendar:
            Message("The date lies outside the years 1 to 9999.", next: "Give the entry another date.")
        case .offsetTooLarge(let date):
            Message("The date \(date) is 15 hours or more from UTC.", next: "Give the time with another offset.")
        case .noIDsLeft(let path):
            Message(
                "An entry has had the id 9,000,000,000,000,000,000, which is the limit, and ids are never used again.",
                next: "To number the entries afresh in a new journal, run: "
                    + "daybook import \(Shell.quoted(path)) --journal NEW.db")
        case .oversizedEntry(let id, let path):
            Message(
                "Entry \(id) of \(path) is larger than the limit of 16 MiB, so nothing was merged.",
                next: "Shorten it there, then merge again: daybook edit \(id) --journal \(Shell.quoted(path))")
        case .unknownLanguage(let code):
            Message(
                "\"\(code)\" is not a language code that Daybook knows.",
                next: "It knows the word forms of: " + Language.all.map(\.code).sorted().joined(separator: ", "))
        case .blankTag:
            Message("A tag needs a name.", next: "Give the old name and the new one.")
        case .tagCannotBeInline(let tag):
            Message(
                "The old tag stands in the text of entries, where \"#\(tag)\" would not be read as one tag.",
                next: "Nothing was changed. Choose a name of letters and digits, joined by - or _ if need be.")
        case .damagedTable(let table, let path):
            Message(
                "The table \"\(table)\" in \(path) is damaged, so the file was left as it is.",
                next: "To see what can be done, run: daybook check")
        case .backupFailedCheck:
            Message("The copy did not pass its check, so it was not kept.", next: "Run: daybook check")
        case .nothingToRescue(let path):
            Message(
                "No entry could be read from \(path).", next: "Check that it is the journal, or go back to a backup.")
        }
    }
}

extension PurgeLeftTraces: Worded {
    var message: Message {
        Message(underlying).adding("The entries are purged, but traces may remain until you run: daybook compact")
    }
}
