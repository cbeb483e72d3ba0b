import DaybookMessages
import DaybookModel
import DaybookStore
import DaybookTerminal

extension Context {
    func sample() throws -> Outcome {
        let journal = try journal(.creatingIfNeeded)
        let tally = try journal.importing { importer in
            // Asked inside the transaction, so that no entry can arrive in between.
            guard try journal.lastID() == nil else {
                throw UsageError.sampleNeedsEmptyJournal(path: journal.path)
            }
            for entry in SampleEntries.all {
                // Fresh identities, since a journal refuses to take back entries that were deleted from it.
                try importer.receive(ImportRecord(entry: entry, identity: .uuid(EntryUUID.random())))
            }
        }
        let suggestions = ["ferry fog", "'\"north pier\"'", "cafe", "lighthuose", "stats"]
        try show(
            json: .object(["added": .integer(tally.added), "path": .string(journal.path)]),
            or: layout.paragraph("Added \(tally.added) sample entries to \(journal.path). Try:")
                + suggestions.map { "  \(program) \($0)" })
        return .done
    }
}
