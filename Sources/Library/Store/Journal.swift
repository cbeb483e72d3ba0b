import DaybookIndex
import DaybookModel
import DaybookSQLite
import DaybookSystem
import DaybookText

/// One journal file. Every change goes through `write`, and every search through `withCurrentIndex`.
package final class Journal {
    package enum Opening {
        case existing
        /// For a journal that is only merged from.
        case readOnly
        case creatingIfNeeded
    }

    package let database: Database
    package let clock: Clock
    let index: SearchIndex
    let localeLanguage: Language?

    /// `vfs` lets tests put faults between SQLite and the disk. `whileLocked` decides how long to wait for others.
    package init(
        path: String, opening: Opening, clock: Clock, localeLanguage: Language? = nil, vfs: String? = nil,
        whileLocked: ((_ milliseconds: Int) -> Bool)? = nil
    )
        throws
    {
        let missing = Problem(
            "There is no journal at \(path) yet.",
            next: "Start one with `daybook add`, bring yours with `daybook import PATH`, or try `daybook sample`.",
            kind: .noJournal)
        if !FileSystem.mayExist(path) {
            guard opening == .creatingIfNeeded else { throw missing }
            try Self.createFile(at: path)
        }
        database = try Database(path: path, access: opening == .readOnly ? .readOnly : .readWrite, vfs: vfs)
        index = SearchIndex(database)
        self.clock = clock
        self.localeLanguage = localeLanguage
        if let whileLocked { database.keepsWaiting = whileLocked }
        let version = try database.reading { try Schema.version(of: database) }
        guard version > 0 || opening == .creatingIfNeeded else { throw missing }
        // A search reads most pages once, and reusing a few buffers is quicker than touching fresh memory.
        try database.execute("PRAGMA cache_size = 24; PRAGMA temp_store = MEMORY")
        if version < Schema.version { try upgrade() }
    }

    package var path: String { database.path }

    /// Changes whenever another connection has written.
    package func dataVersion() throws -> Int {
        try database.integer("PRAGMA data_version") ?? 0
    }

    /// Runs `body` on an index that is up to date, in one transaction.
    package func withCurrentIndex<Result>(_ body: (IndexSnapshot) throws -> Result) throws -> Result {
        try blamingIndex {
            for _ in 0..<3 {
                if let result = try database.reading({ try currentIndex().map(body) }) { return result }
                do {
                    try transaction { try index.catchUp(languages: languages()) }
                } catch let problem where problem.kind == .readOnly || problem.kind == .system {
                    try index.buildPrivately(languages: languages())
                }
            }
            // Another program keeps getting a change in between, so this search holds it off.
            return try transaction {
                try index.catchUp(languages: languages())
                guard let current = try currentIndex() else { throw Problem.damagedIndex }
                return try body(current)
            }
        }
    }

    /// Runs `body` with the number of entries, whatever state the index is in.
    package func withEntryCount<Result>(_ body: (_ total: Int) throws -> Result) throws -> Result {
        do {
            return try database.reading { try body(currentIndex()?.state.entries ?? count(of: "entries")) }
        } catch let problem where problem.kind == .damaged {
            return try body(count(of: "entries"))
        }
    }

    /// Saves all of `body` and indexes it, or saves none. A damaged index must not stand in the way of writing:
    /// then `body` runs again without it, and its changes wait in the queue.
    func write<Result>(_ body: () throws -> Result) throws -> Result {
        guard !database.isInTransaction else { return try body() }
        var isIndexing = false
        do {
            return try transaction {
                let result = try body()
                isIndexing = true
                try index.catchUp(languages: languages())
                // A commit that reports a failure may have taken effect, so it is never tried again.
                isIndexing = false
                return result
            }
        } catch let problem where isIndexing || problem.kind == .damaged {
            do {
                return try transaction(body)
            } catch let problem where problem.kind == .damaged {
                guard try !isIntact() else { throw problem }
                try abandonIndexes()
                return try transaction(body)
            }
        }
    }

    /// A durable write that leaves the index to the caller.
    func transaction<Result>(_ body: () throws -> Result) throws -> Result {
        try ICU.library.require()
        try prepareToWrite()
        index.forgetPrivateIndex()
        return try database.writing {
            // A newer Daybook may have upgraded the file since it was opened.
            let version = try Schema.version(of: database)
            if version < Schema.version { try Schema.migrate(database, from: version) }
            if try !TriggersAndIndexes.areInstalled(in: database) { try TriggersAndIndexes.install(in: database) }
            return try body()
        }
    }

    /// Reads the table itself, since its indexes may be damaged.
    func count(of table: String) throws -> Int {
        try database.integer("SELECT count(*) FROM \(table) NOT INDEXED") ?? 0
    }

    /// EXTRA also syncs the folder when the rollback journal is removed, which is the moment of commit.
    /// Freed pages are not wiped, since `purge` rewrites the file.
    func prepareToWrite() throws {
        try database.execute("PRAGMA synchronous = EXTRA; PRAGMA cache_size = -49152; PRAGMA secure_delete = OFF")
    }

    func blamingIndex<Result>(_ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let problem where problem.kind == .damaged {
            throw Problem.damagedIndex.adding("If that fails, run: daybook check")
        }
    }

    private func currentIndex() throws -> IndexSnapshot? {
        if let own = try index.privateIndex() { return own }
        return try TriggersAndIndexes.areInstalled(in: database) ? index.current(languages: languages()) : nil
    }

    /// Every write begins by bringing the file up to this format.
    private func upgrade() throws {
        try database.execute("PRAGMA page_size = 8192")
        try transaction { try index.catchUp(languages: languages()) }
    }

    /// SQLite would make the file readable by everyone.
    private static func createFile(at path: String) throws {
        try FileSystem.createFolder(FileSystem.folder(of: path))
        do {
            _ = try File(creating: path)
        } catch {
            // Another writer may have been first.
            guard FileSystem.status(of: path) != nil else { throw error }
        }
    }
}
