internal import DaybookFolders
internal import DaybookStore
internal import DaybookSync

/// What one exchange with the sync folder did, in entries.
public struct SyncReport: Equatable, Sendable {
    public let sent: Int
    public let added: Int
    public let updated: Int
    public let trashed: Int
    public let restored: Int
    public let purged: Int
    /// What the exchange met and got past, such as a damaged pack.
    public let notices: [DaybookError]

    init(_ report: DaybookSync.SyncReport) {
        (sent, added, updated) = (report.sent, report.added, report.updated)
        (trashed, restored, purged) = (report.trashed, report.restored, report.purged)
        notices = report.notices.map(DaybookError.init)
    }
}

/// How a journal stands with its sync folder.
public struct SyncStatus: Equatable, Sendable {
    public let folder: String
    /// How many entries have changes that are not in the folder yet.
    public let waiting: Int
    /// How many attached files have not come yet.
    public let waitingFiles: Int
    /// The names of the packs that have come in part, that fail their check, or that a newer Daybook wrote.
    public let unreadPacks: [String]
    /// When a change from another computer last came, in seconds since 1970.
    public let lastReceived: Int?
    /// The entries that hold two wordings of one thing.
    public let conflicts: [Int]
    /// What keeps the journal from syncing just now.
    public let problem: DaybookError?
}

// While a journal syncs, each read takes in what has come and each write is published. Trouble with the folder stops
// neither, and `syncStatus` tells of it.
extension Journal {
    /// Starts syncing through `folder`, or joins the journal that is there. A wrong passphrase changes nothing.
    @discardableResult
    public func startSync(folder: String, passphrase: String) throws -> SyncReport {
        try withStore { store in
            let admission = try Admission(toFolderAt: folder, journalPath: path, former: store) { _, failures in
                failures == 0 ? passphrase : nil
            }
            return SyncReport(try Syncer(starting: store, with: admission).exchangeNow())
        }
    }

    @discardableResult
    public func syncNow() throws -> SyncReport {
        try withSyncer { SyncReport(try $0.exchangeNow()) }
    }

    /// Nil if the journal does not sync.
    public func syncStatus() throws -> SyncStatus? {
        try withStore { store in
            guard let syncer = try Syncer(store) else { return nil }
            let trouble = syncer.catchUp(isHeard: false).trouble
            let status = try syncer.status()
            return SyncStatus(
                folder: status.folder, waiting: status.entriesToSend, waitingFiles: status.filesToReceive,
                unreadPacks: status.incompletePacks + status.damagedPacks + status.newerPacks,
                lastReceived: status.lastReceived, conflicts: status.conflictIDs,
                problem: trouble.map { DaybookError($0.error) })
        }
    }

    /// Rewrites the folder. Other computers pause until they are given the new passphrase.
    public func changeSyncPassphrase(to passphrase: String) throws {
        try withSyncer { _ = try $0.changePassphrase(to: passphrase) }
    }

    /// The journal keeps every entry, and the folder is left as it is.
    public func stopSync() throws {
        try withSyncedStore { try $0.syncing.stop() }
    }

    /// Runs `body` after taking in what has come, and publishes what it changes.
    func withSyncedStore<Value>(_ body: (DaybookStore.Journal) throws -> Value) throws -> Value {
        try withStore { store in
            store.exchangeIfSyncing()
            defer { store.exchangeIfSyncing() }
            return try body(store)
        }
    }

    private func withSyncer<Value>(_ body: (Syncer) throws -> Value) throws -> Value {
        try withStore { store in
            guard let syncer = try Syncer(store) else { throw SyncError.notSyncing }
            _ = FolderFollower(journal: store, environment: environment).catchUp()
            return try body(syncer)
        }
    }
}

extension DaybookStore.Journal {
    func exchangeIfSyncing() {
        _ = try? Syncer(self)?.catchUp(isHeard: false)
    }
}
