import DaybookModel
import DaybookSQLite
import DaybookStore
import DaybookSystem
import DaybookText
import Terminal

extension Context {
    func journal(_ opening: Journal.Opening = .existing, at path: String? = nil) throws -> Journal {
        try Journal(
            path: path ?? journalPath(), opening: opening, clock: clock,
            localeLanguage: Language(environment: environment),
            whileLocked: { waited in
                if waited == 1500 && File.standardError.isTerminal {
                    Console.tell("Waiting for another program to finish with the journal…")
                }
                return waited < Database.longestWait
            })
    }
}
