import DaybookMessages
import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookTerminal
import DaybookText
import DaybookViewModels

extension Context {
    /// Runs the command. If its first word names no entry, the line may have been meant as a search.
    func run() throws -> Outcome {
        defer { if let journal = opened.journal, journal.hasWritten { publishChanges(of: journal) } }
        do {
            return try command.run(self)
        } catch EntryError.notAName(let word) where word == words.first {
            throw UsageError.notAnEntry(command: command.name, words: words)
        }
    }

    /// The one entry that an id, a date or "last" names. A day that has several is refused, and they are listed.
    func entryID(named name: String, in journal: Journal, scope: EntryLookup.Scope = .journal) throws -> Int {
        do {
            return try EntryLookup(JournalSearch(journal), in: scope).onlyID(named: name)
        } catch EntryError.several(let name, let ids) {
            for id in ids.prefix(20) {
                let entry = try scope == .trash ? journal.trash.entry(id) : journal.entry(id)
                Console.tell(entry.summary(width: layout.width).plainText)
            }
            throw EntryError.several(name: name, ids: ids)
        }
    }

    /// One for each name, without repeats.
    func entryIDs(named names: [String], in journal: Journal, scope: EntryLookup.Scope = .journal) throws -> [Int] {
        try names.map { try entryID(named: $0, in: journal, scope: scope) }.distinct()
    }
}
