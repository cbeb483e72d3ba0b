import DaybookEncryption
import DaybookModel
import DaybookSQLite
import DaybookSystem
import DaybookText

extension Journal {
    /// For another program's lock, in milliseconds.
    package static let longestWait: Int = Database.longestWait

    package enum Opening {
        case existing
        /// Nothing is ever written. If the index is out of date, searches use one in memory.
        case readOnly
        case creatingIfNeeded
    }

    /// All that opens a connection, but for its path. Backups, rescues and merged journals are opened with it too.
    package struct Configuration {
        package var clock: Clock
        /// Its word forms are used beside English ones, unless the journal names its languages.
        package var localeLanguage: Language?
        /// Asked only if the file is encrypted.
        package var keys: KeySource = .none
        /// The same for a journal that is merged from. Nil stands for `keys`.
        package var mergeKeys: KeySource?
        /// Lets tests put faults between SQLite and the disk.
        package var vfs: String?
        /// Asked again and again while another program holds the lock, with the time waited so far.
        package var keepsWaiting: (_ milliseconds: Int) -> Bool = { $0 < Database.longestWait }

        var part: Part = .entries

        package init(clock: Clock, localeLanguage: Language? = nil) {
            self.clock = clock
            self.localeLanguage = localeLanguage
        }

        package var forMergeSource: Configuration {
            var configuration = self
            configuration.keys = mergeKeys ?? keys
            return configuration
        }

        /// For a copy of the file that is open through `vfs`, which has the same key.
        func forCopy(through vfs: JournalVFS) -> Configuration {
            var configuration = self
            configuration.keys = vfs.key.map(KeySource.only) ?? .none
            return configuration
        }
    }

    package convenience init(path: String, opening: Opening, clock: Clock, localeLanguage: Language? = nil) throws {
        let configuration = Configuration(clock: clock, localeLanguage: localeLanguage)
        try self.init(path: path, opening: opening, configuration: configuration)
    }

    /// Runs `body`, giving up on another program's lock sooner than usual.
    package func waitingForLock<Result>(upTo milliseconds: Int, _ body: () throws -> Result) rethrows -> Result {
        let usual = database.keepsWaiting
        database.keepsWaiting = { $0 < milliseconds }
        defer { database.keepsWaiting = usual }
        return try body()
    }

    /// Refuses an output that would replace the journal, or that SQLite would take for its own and delete.
    package func refuseAsOutput(_ output: String) throws {
        try Self.refuse(output: output, ofJournalAt: path)
    }

    static func refuse(output: String, ofJournalAt path: String) throws {
        func identity(_ path: String) -> [UInt]? { FileSystem.status(of: path)?.identity }
        let name = FileSystem.name(of: output)
        for suffix in ["", "-journal", "-wal", "-shm", ".drafts", ".files", EncryptionMarker.suffix]
        where name.hasSuffix(suffix) {
            let owner = FileSystem.folder(of: output) + "/" + name.dropLast(suffix.count)
            if let found = identity(owner), found == identity(path) { throw JournalError.ownFile(path: output) }
        }
    }
}
