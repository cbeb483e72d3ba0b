import DaybookModel

extension Syncing {
    /// The attached files that versions name, and the hashes of those that they named when the folder was last compared.
    package func namedFiles() throws -> (now: [AttachedFile], formerHashes: Set<String>) {
        try journal.reading {
            let former = try journal.database.all("SELECT hash FROM sync_files") { $0.text(0) }
            return (try journal.files.named().map(\.file), Set(former))
        }
    }

    /// Call it before a file is sent, so that a purge finds the file in the folder whatever happens next.
    package func noteNamedFiles(adding added: Set<String>, removing removed: Set<String> = []) throws {
        guard !added.isEmpty || !removed.isEmpty else { return }
        try journal.transaction {
            for hash in added { try journal.database.run("INSERT OR IGNORE INTO sync_files VALUES(?)", .text(hash)) }
            for hash in removed { try journal.database.run("DELETE FROM sync_files WHERE hash = ?", .text(hash)) }
        }
    }

    /// Has the next exchange compare the files with the folder's.
    package func doubtFiles() throws { try set(.filesStamp, to: EntryUUID.random()) }

    /// A purge may have left a file that no version names.
    func doubtFiles(after records: (haveFiles: Bool, havePurges: Bool)) throws {
        if try records.haveFiles || (records.havePurges && value(of: .filesStamp) != nil) { try doubtFiles() }
    }
}
