import DaybookModel
import DaybookSystem

/// A journal's side of syncing: its settings, what it knows of the folder, and the records that go in and out.
package struct Syncing {
    /// What the journal keeps among its settings.
    package enum Setting: String {
        case folder = "sync"
        case keys = "sync_keys"
        /// The trouble that the user was last told of.
        case toldTrouble = "sync_told"
        /// When a change from elsewhere last came, in seconds since 1970.
        case lastReceived = "sync_received"
        /// A purge from elsewhere has yet to be followed by rewriting the file.
        case owesRewrite = "sync_rewrite"
        /// What the folder's attached files were like when the journal last agreed with them.
        case filesStamp = "sync_files"
        /// What the last pack said of this journal's encryption and languages.
        case publishedTraits = "sync_traits"
        /// The path of a backup, which does not sync until it is put somewhere else.
        case backupPath = "sync_backup"
    }

    package struct State {
        package let packs: [KnownPack]
        /// Something waits to be published or erased.
        package let hasWork: Bool
        /// Two settings that every exchange needs, read in the same transaction.
        package let toldTrouble: String?
        package let filesStamp: String?
    }

    let journal: Journal

    /// Nil unless the journal syncs.
    package func folder() throws -> String? {
        try journal.reading {
            guard let folder = try value(of: .folder) else { return nil }
            return try value(of: .backupPath).map { $0 == FileSystem.resolved(journal.path) } == true ? nil : folder
        }
    }

    package func value(of setting: Setting) throws -> String? { try journal.settings.value(of: setting.rawValue) }

    package func set(_ setting: Setting, to value: String?) throws {
        try journal.transaction { try journal.settingsTable.set(setting.rawValue, to: value) }
    }

    /// Saves all of `body`, or none.
    package func atomically(_ body: () throws -> Void) throws { try journal.transaction(body) }

    package func start(folder: String, keys: String) throws {
        try journal.transaction {
            try journal.following.refuseIfOnlyAnIndex()
            try stop()
            try set(.folder, to: folder)
            try set(.keys, to: keys)
            try SyncSchema.install(in: journal.database)
        }
    }

    package func stop() throws {
        try journal.transaction {
            try replaceKeys(with: nil)
            for setting in [Setting.folder, .toldTrouble, .lastReceived, .filesStamp, .publishedTraits, .backupPath] {
                try set(setting, to: nil)
            }
            try journal.database.execute("PRAGMA secure_delete = OFF")
            try SyncSchema.remove(from: journal.database)
        }
    }

    /// The former keys are wiped from the file.
    package func replaceKeys(with keys: String?) throws {
        try journal.transaction {
            try journal.database.execute("PRAGMA secure_delete = ON")
            try set(.keys, to: keys)
        }
    }

    /// Makes the tables anew if a rescue or another program has left them out.
    package func state() throws -> State {
        func read() throws -> State {
            let hasWork = try !journal.outbox.isEmpty() || value(of: .owesRewrite) != nil || hasNewTraits()
            return try State(
                packs: journal.packTable.all(), hasWork: hasWork, toldTrouble: value(of: .toldTrouble),
                filesStamp: value(of: .filesStamp))
        }
        if let state = try journal.reading({ try SyncSchema.isInstalled(in: journal.database) ? read() : nil }) {
            return state
        }
        return try journal.transaction {
            // Another program may have stopped the syncing since.
            guard try folder() != nil else { throw Cancelled() }
            try SyncSchema.install(in: journal.database)
            return try read()
        }
    }

    /// Whether a machine that joined now would learn the wrong encryption or languages from the packs.
    package func hasNewTraits() throws -> Bool { try value(of: .publishedTraits) != traits() }

    func traits() throws -> String {
        (journal.keys.isEncrypted ? "encrypted " : "plain ") + (try journal.settings.chosenLanguages() ?? "")
    }

    /// How many entries have changed since they were last compared with the folder.
    package func waitingCount() throws -> Int { try journal.reading { try journal.outbox.count() } }

    /// The index is left to `indexNewEntries`, so that many packs are indexed at once.
    package func takeIn(_ incoming: IncomingRecords, from file: PackFile) throws -> ImportTally {
        try journal.transaction {
            let records = incoming.records
            guard let pack = try journal.packTable.add(file, as: .takenIn, records: records.count) else {
                return ImportTally()
            }
            let tally = try Intake.run(records, pack: pack, source: file.name, in: journal)
            try doubtFiles(after: (records.contains(where: \.namesFiles), records.contains { $0.erasure != nil }))
            if tally.changes > 0 { try set(.lastReceived, to: String(journal.clock.now())) }
            return tally
        }
    }

    package func indexNewEntries(progress: (Double) -> Void) throws {
        try journal.transaction { try journal.blamingIndex { try journal.catchUpIndex(progress: progress) } }
    }

    /// For a pack that is not taken in.
    package func note(_ file: PackFile, as state: KnownPack.State) throws {
        try journal.transaction { _ = try journal.packTable.add(file, as: state) }
    }

    package func retire(_ packs: [KnownPack]) throws { try change(packs) { try $0.retire($1) } }

    /// For packs that are no longer in the folder. What they held is published again, unless others hold it.
    package func forget(_ packs: [KnownPack]) throws { try change(packs) { try $0.remove($1) } }

    private func change(_ packs: [KnownPack], by action: (PackTable, Int) throws -> Void) throws {
        guard !packs.isEmpty else { return }
        try journal.transaction {
            // Another program may have given a pack's number to another since it was read.
            let table = journal.packTable
            for number in try packs.compactMap({ try table.number(of: $0.file.name) }) { try action(table, number) }
        }
    }
}

extension Journal {
    package var syncing: Syncing { Syncing(journal: self) }

    /// Whether this connection has changed any row.
    package var hasWritten: Bool { database.hasWritten }
}
