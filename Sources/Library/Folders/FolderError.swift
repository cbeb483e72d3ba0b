import DaybookSystem

/// Why a folder cannot be followed, or no longer, or not just now.
package enum FolderError: Fact, Equatable {
    case missing(path: String)
    case notFileOrFolder(path: String)
    case notFollowed(String, known: [String])
    case noCacheFolder
    case outputAmongNotes(String, folder: String)
    /// It is a single file.
    case hasNoDailyNotes(path: String)
    /// The settings, or a link, lead the day's note to where no note of the folder is looked for.
    case dailyNoteOutside(path: String, folder: String)
    /// Text in UTF-8 cannot be added to the note.
    case notUTF8(path: String)
    /// Each time the changes had been read, another program had taken in others.
    case keepsChanging

    package var kind: ErrorKind { self == .keepsChanging ? .busy : .badInput }
}

/// What catching up has to tell the user. None of it stops a search.
package enum FolderNotice: Fact, Equatable {
    /// A followed folder, or a folder inside one, looks like a disk that is not mounted. Its entries stay.
    case away(path: String)
    /// A note or a folder could not be read. Its entries stay as they were.
    case unreadable(path: String, Failure)
    /// The note was taken in, but its front matter as text.
    case brokenFrontMatter(path: String)
    /// Notes have changed, and the journal could not take the changes.
    case behind(Failure)

    package var kind: ErrorKind { .system }
}
