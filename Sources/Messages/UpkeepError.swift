import DaybookModel
import DaybookSystem

/// What the commands that look after a journal were not told.
package enum UpkeepError: Fact, Equatable {
    case backupNeedsPath
    case journalToStandardOutput
    case purgeNeedsEntries
    case purgeHistoryNeedsEntries
    case purgeNeedsConsent(count: Int)
    case unknownSetting(String, known: [String])
    case foldersUsage
    /// The option belongs to the other one of `folders add` and `folders remove`.
    case optionOfFolders(action: String)
    case formatOfFolder
    case undoTakesNoPath
    case noImportToUndo

    package var kind: ErrorKind { .badInput }
}

extension UpkeepError: Worded {
    var message: Message {
        switch self {
        case .backupNeedsPath:
            Message("A backup needs a place to go.", next: "Name a new file: daybook backup --output PATH")
        case .journalToStandardOutput:
            Message(
                "A journal cannot be written to standard output, since the copy is checked where it lies.",
                next: "Name a file, or ./- for one that is called that. To print the entries, run: daybook export")
        case .purgeNeedsEntries:
            Message(
                "Name the entries to erase, or give --all.", next: "To see what is in the trash, run: daybook trash")
        case .purgeHistoryNeedsEntries:
            Message("Name the entries whose history is to be erased.", next: "For example: daybook purge --history 42")
        case .purgeNeedsConsent(let count):
            Message(
                "Purging cannot be undone, and there is no terminal to ask on.",
                next: "To erase \(count.counting("entry", "entries")), add --yes.")
        case .unknownSetting(let key, let known):
            Message("There is no setting \"\(key)\".", next: "The settings are: " + known.joined(separator: ", "))
        case .optionOfFolders(let action):
            Message(
                "That option goes only with `folders \(action)`, so nothing was done.",
                next: "To see the options, run: daybook help folders")
        case .formatOfFolder:
            Message(
                "A followed folder is read as notes, each by its own content, so --format is only for a single file.",
                next: "Leave it out. To read an app's export, use: daybook import")
        case .undoTakesNoPath:
            Message("--undo takes back the last import whole, so it takes no path.", next: "Run: daybook import --undo")
        case .noImportToUndo:
            Message(
                "There is no import to undo. Only the last one can be, and only once.",
                next: "To remove other entries, find their ids with --ids and run: daybook delete ID…")
        case .foldersUsage:
            Message(
                "`folders` takes nothing, or add or remove and a path.",
                next: "To search for these words instead, put `search` before them.")
        }
    }
}
