import DaybookEncryption
import DaybookIndex
import DaybookModel
import DaybookSQLite
import DaybookSystem
import DaybookText

/// One journal file, and its transactions. Every change goes through `write`, and every search through
/// `withCurrentIndex`. The SQL for each table is in the type that owns it, under `Tables`.
package final class Journal {
    /// At catching the index up, before a search takes the lock.
    private static let mostAttempts: Int = 3

    package let configuration: Configuration
    /// Whether this call made the journal.
    package let isNew: Bool
    private let opening: Opening
    private var connection: Connection
    private var reconnections: Int = 0

    package init(path: String, opening: Opening, configuration: Configuration) throws {
        if FileSystem.status(of: path)?.isFolder == true { throw JournalError.onlyAnIndex(folder: path) }
        if !FileSystem.mayExist(path) {
            guard opening == .creatingIfNeeded else { throw JournalError.noJournal(path: path) }
            try Connection.createFile(at: path)
        }
        let opened = try Connection.open(path, as: opening, configuration: configuration)
        self.configuration = configuration
        self.opening = opening
        connection = opened.connection
        isNew = opened.format == 0
        if isNew {
            guard opening == .creatingIfNeeded else { throw JournalError.noJournal(path: path) }
            try database.execute("PRAGMA page_size = \(Page.size)")
            try transaction { try catchUpIndex() }
        }
        keys.rememberAfterOpening()
    }

    var database: Database { connection.database }
    package var path: String { database.path }
    package var clock: Clock { configuration.clock }
    var vfs: JournalVFS { connection.vfs }
    var index: SearchIndex { connection.index }

    /// Changes whenever another connection has written.
    package func dataVersion() throws -> Int {
        let version = try reconnecting { try database.dataVersion() }
        return reconnections << 32 + version
    }

    /// Sees one state of the journal throughout `body`.
    package func reading<Result>(_ body: () throws -> Result) throws -> Result {
        try reconnecting { try database.reading(body) }
    }

    /// Runs `body` on an index that is up to date, in one transaction.
    package func withCurrentIndex<Result>(_ body: (IndexSnapshot) throws -> Result) throws -> Result {
        try blamingIndex {
            for _ in 0..<Self.mostAttempts {
                if let result = try reading({ try currentIndex().map(body) }) { return result }
                do {
                    try transaction { try catchUpIndex() }
                } catch let error where error.forbidsWriting {
                    try index.buildPrivately(languages: settings.languages())
                }
            }
            // Another program keeps getting a change in between, so this search holds it off.
            return try transaction {
                try catchUpIndex()
                guard let current = try currentIndex() else { throw IndexError.damaged }
                return try body(current)
            }
        }
    }

    /// The same for what is only an extra: nil if the index is damaged or would have to be brought up to date first.
    package func withIndexIfCurrent<Result>(_ body: (IndexSnapshot) throws -> Result) throws -> Result? {
        do {
            return try reading { try currentIndex().map(body) }
        } catch let error where error.kind == .damaged {
            return nil
        }
    }

    /// Runs `body` with the number of entries, whatever state the index is in.
    package func withEntryCount<Result>(_ body: (_ total: Int) throws -> Result) throws -> Result {
        do {
            return try reading { try body(currentIndex()?.state.entries ?? entryTable.count()) }
        } catch let error where error.kind == .damaged {
            return try body(entryTable.count())
        }
    }

    /// Saves all of `body` and indexes it, or saves none. A damaged index must not stand in the way of writing:
    /// then `body` runs again without it, and its changes wait in the queue.
    package func write<Result>(_ body: () throws -> Result) throws -> Result {
        guard !database.isInTransaction else { return try body() }
        var isIndexing = false
        do {
            return try transaction {
                let result = try body()
                isIndexing = true
                try catchUpIndex()
                // A commit that reports a failure may have taken effect, so it is never tried again.
                isIndexing = false
                return result
            }
        } catch let error where isIndexing || error.kind == .damaged {
            do {
                return try transaction(body)
            } catch let error where error.kind == .damaged {
                guard try !repair.isIntact() else { throw error }
                try repair.abandonIndexes()
                return try transaction(body)
            }
        }
    }

    /// A durable write that leaves the index to the caller. It begins by bringing the file up to this format, so an
    /// upgrade is saved with the first change or not at all.
    package func transaction<Result>(_ body: () throws -> Result) throws -> Result {
        guard !database.isInTransaction else { return try body() }
        return try reconnecting {
            try prepareToWrite()
            index.forgetPrivateIndex()
            return try database.writing {
                try Schema.upgrade(database)
                if try !TriggersAndIndexes.areInstalled(in: database) { try TriggersAndIndexes.install(in: database) }
                return try body()
            }
        }
    }

    func catchUpIndex(progress: (Double) -> Void = { _ in }) throws {
        try index.catchUp(languages: settings.languages(), progress: progress)
    }

    /// EXTRA also syncs the folder when the rollback journal is removed, which is the moment of commit.
    /// Freed pages are not wiped, since `purge` rewrites the file.
    func prepareToWrite() throws {
        let cacheKibibytes = 48 * 1024
        try database.execute(
            "PRAGMA synchronous = EXTRA; PRAGMA cache_size = -\(cacheKibibytes); PRAGMA secure_delete = OFF")
    }

    func blamingIndex<Result>(_ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let error where error.kind == .damaged {
            throw IndexError.damaged
        }
    }

    private func currentIndex() throws -> IndexSnapshot? {
        if let own = try index.privateIndex() { return own }
        guard try TriggersAndIndexes.areInstalled(in: database) else { return nil }
        return try index.current(languages: settings.requiredLanguages())
    }

    /// Encrypting or decrypting a journal gives its name to a new file. That is noticed before anything is read.
    func reconnecting<Result>(_ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let error as DatabaseError where error.reason == .replaced && !database.isInTransaction {
            let keepsWaiting = database.keepsWaiting
            connection = try Connection.open(path, as: opening, configuration: configuration).connection
            database.keepsWaiting = keepsWaiting
            reconnections += 1
            keys.rememberAfterOpening()
            return try body()
        }
    }
}

// MARK: Parts

extension Journal {
    package var trash: Trash { Trash(journal: self) }
    package var history: History { History(journal: self) }
    package var settings: Settings { Settings(journal: self) }
    package var following: Following { Following(journal: self) }
    package var keys: JournalKeys { JournalKeys(journal: self) }
    package var repair: Repair { Repair(journal: self) }
    package var vectors: VectorIndex { VectorIndex(database) }
}

// MARK: Tables

extension Journal {
    var entryTable: EntryTable { EntryTable(database: database) }
    var trashTable: TrashTable { TrashTable(database: database) }
    var historyTable: HistoryTable { HistoryTable(database: database) }
    var provenanceTable: ProvenanceTable { ProvenanceTable(database: database) }
    var purgedTable: PurgedTable { PurgedTable(database: database) }
    var settingsTable: SettingsTable { SettingsTable(database: database) }
    var folderTable: FolderTable { FolderTable(database: database) }
    var noteFileTable: NoteFileTable { NoteFileTable(database: database) }
    var noteTable: NoteTable { NoteTable(database: database) }
}

extension Error {
    /// The file can be read but not written, for want of permission, of room or of a working disk.
    fileprivate var forbidsWriting: Bool { kind == .readOnly || kind == .system }
}
