import DaybookSystem

/// Why a journal could not be opened, read or changed.
package enum JournalError: Fact, Equatable {
    case noJournal(path: String)
    case foreignFile(path: String)
    case newerFormat(path: String, found: Int, known: Int)
    case storesUTF16(path: String)
    case mergeWithItself(path: String)
    /// An output was to take the name of the journal, or of a file that belongs beside it.
    case ownFile(path: String)

    case noSuchEntry(Int)
    case inTrash(Int)
    case notInTrash(Int, isInJournal: Bool)
    case noSuchVersion(id: Int, number: Int, count: Int)
    /// Only the note's file can change its text or delete it.
    case followedNote(id: Int, path: String)
    /// A folder stands for the journal, so there is nowhere to keep an entry that is none of its notes.
    case onlyAnIndex(folder: String)
    /// A query names a followed folder that is missing, and of which no note is known.
    case folderGone(path: String)
    case dateOutsideCalendar
    case offsetTooLarge(date: String)
    case noIDsLeft(path: String)
    /// Another program has made an entry of the journal at `path` larger than the limit.
    case oversizedEntry(id: Int, path: String)
    case unknownLanguage(code: String)
    case blankTag
    /// The tag would have to stand in an entry's text, where it could not be read back.
    case tagCannotBeInline(String)

    case damagedTable(String, path: String)
    case backupFailedCheck
    case nothingToRescue(path: String)

    package var kind: ErrorKind {
        switch self {
        case .noJournal: .noJournal
        case .noIDsLeft, .oversizedEntry: .pastLimit
        case .damagedTable, .backupFailedCheck, .nothingToRescue: .damaged
        default: .badInput
        }
    }
}

/// The entries are purged, but their drafts could not be erased or the file could not be rewritten.
package struct PurgeLeftTraces: Fact {
    package let underlying: any Error

    package var kind: ErrorKind { underlying.kind }
}
