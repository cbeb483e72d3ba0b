import DaybookModel
import DaybookSQLite
import DaybookStore
import DaybookSystem
import DaybookText
import Terminal

extension Context {
    private static let noticeableWait: Int = 1500

    func configuration(asking: Asking = .terminal) -> Journal.Configuration {
        Database.tuneProcess()
        var configuration = Journal.Configuration(clock: clock, localeLanguage: Language(environment: environment))
        configuration.keys = keys(asking)
        configuration.mergeKeys = importKeys
        configuration.keepsWaiting = { waited in
            if waited == Self.noticeableWait && asking == .terminal && File.standardError.isTerminal {
                Console.tell("Waiting for another program to finish with the journal…")
            }
            return waited < Database.longestWait
        }
        return configuration
    }

    func journal(_ opening: Journal.Opening = .existing, at path: String? = nil, asking: Asking = .terminal) throws
        -> Journal
    {
        let journal = try Journal(
            path: path ?? journalPath(), opening: opening, configuration: configuration(asking: asking))
        // A mistyped name would otherwise start a second journal unnoticed.
        if journal.isNew && path == nil && options.journal != nil {
            Console.tell("Started a new journal at \(FileSystem.resolved(journal.path)).")
        }
        return journal
    }

    /// For commands that read: the journal, in step with the folders that it follows.
    func journalCaughtUp(asking: Asking = .terminal) throws -> Journal {
        try journal(asking: asking)
    }
}
