import DaybookFolders
import DaybookMessages
import DaybookModel
import DaybookSQLite
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookText

/// The journal that a command last opened. Its changes are published when the command ends.
final class OpenedJournal {
    var journal: Journal?

    /// One that was only read is left to the end of the process, since closing it costs a twentieth of a search.
    func closeIfWritten() {
        if journal?.hasWritten == true { journal = nil }
    }
}

extension Context {
    private static let noticeableWait: Int = 1500
    private static let mostNotices: Int = 5

    func configuration(asking: Asking = .terminal, isCancelled: @escaping () -> Bool = { false })
        -> Journal.Configuration
    {
        var configuration = Journal.Configuration(clock: clock, localeLanguage: Language(environment: environment))
        configuration.keys = keys(asking)
        configuration.mergeKeys = importKeys
        configuration.keepsWaiting = { waited in
            if waited == Self.noticeableWait && asking == .terminal && File.standardError.isTerminal {
                Console.tell("Waiting for another program to finish with the journal…")
            }
            return waited < Database.longestWait && !isCancelled()
        }
        return configuration
    }

    /// Where a folder is named as the journal, this opens the folder's index.
    func journal(
        _ opening: Journal.Opening = .existing, asking: Asking = .terminal,
        isCancelled: @escaping () -> Bool = { false }
    ) throws -> Journal {
        let configuration = configuration(asking: asking, isCancelled: isCancelled)
        if let folder = try namedFolder() { return try indexJournal(of: folder, configuration: configuration) }
        try JournalKeys.refuseIfEncryptedJournalIsGone(from: journalPath())
        let journal = try Journal(path: journalPath(), opening: opening, configuration: configuration)
        if journal.isNew && !journal.keys.isEncrypted { tellOfNewJournal(at: journal.path) }
        journal.keys.protectFilesBeside()
        // A server lets go of the journal, and so of its key, after each call.
        if asking == .terminal { opened.journal = journal }
        return journal
    }

    /// A mistyped name, or a journal that has gone, would otherwise go unnoticed.
    func tellOfNewJournal(at path: String) {
        Console.tell("Started a new journal at \(FileSystem.resolved(path)).")
    }

    /// For commands that read: the journal, in step with the folders that it follows and with its sync folder.
    func journalCaughtUp(asking: Asking = .terminal) throws -> Journal {
        let journal = try journal(asking: asking)
        catchUp(journal)
        return journal
    }

    func journalWithNotesCaughtUp() throws -> Journal {
        let journal = try journal()
        catchUpNotes(journal)
        return journal
    }

    /// The notes come first, since what arrives by sync must meet them as they are now.
    func catchUp(_ journal: Journal) {
        catchUpNotes(journal)
        exchange(journal)
    }

    /// Says what is wrong with the folders, and goes on.
    private func catchUpNotes(_ journal: Journal) {
        let outcome = ProgressBar.during { bar in
            FolderFollower(journal: journal, environment: environment).catchUp { bar.update("Reading notes", $0) }
        }
        tell(outcome.notices)
    }

    func tell(_ notices: [FolderNotice]) {
        for notice in notices.prefix(Self.mostNotices) { Console.tell("daybook: " + Message(notice).cause) }
        let more = notices.count - Self.mostNotices
        if more > 0 {
            Console.tell("daybook: And \(more.grouped) more. To see what is skipped, run: \(program) folders")
        }
    }

    /// The journal's file, which for a folder is that of its index.
    func journalFile() throws -> String {
        try namedFolder().map { try FolderFollower.indexPath(of: $0, in: cacheFolder) } ?? journalPath()
    }

    private func namedFolder() throws -> String? {
        let path = try journalPath()
        return FileSystem.status(of: path)?.isFolder == true ? path : nil
    }

    private func indexJournal(of folder: String, configuration: Journal.Configuration) throws -> Journal {
        let journal = try FolderFollower.indexJournal(
            of: folder, in: cacheFolder, configuration: configuration)
        guard journal.isNew else { return journal }
        Console.tell("Indexing the notes in \(folder), which are only read. The index is kept at \(journal.path).")
        catchUp(journal)
        return journal
    }
}
