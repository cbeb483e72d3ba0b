import DaybookStore
import DaybookSystem

/// What one exchange with the folder did.
package struct SyncReport: Equatable, Sendable {
    /// Entries that were written to the folder, not counting those that were only moved to another pack.
    package var sent: Int = 0
    package var added: Int = 0
    package var updated: Int = 0
    package var trashed: Int = 0
    package var restored: Int = 0
    /// Entries that lost some or all of their versions to a purge elsewhere.
    package var purged: Int = 0
    package var filesSent: Int = 0
    package var filesReceived: Int = 0
    package var conflictIDs: [Int] = []
    /// Entries that were purged, but changed on another computer before it knew.
    package var revivedIDs: [Int] = []
    package var notices: [SyncNotice] = []

    package init() {}

    /// Whether searches may now give other results.
    package var didChange: Bool { added + updated + trashed + restored + purged + filesReceived > 0 }
}

package typealias SyncProgress = (_ activity: String, _ fraction: Double) -> Void

/// Takes in the packs that have come, and then publishes what the folder lacks. It holds no lock on the journal while it
/// waits for the folder, and a kill between any two steps loses nothing.
struct Exchange {
    let journal: Journal
    let folder: any PackFolder
    /// Every pack is then verified, and every write is on the disk before this returns.
    let isThorough: Bool
    let progress: SyncProgress
    /// How many bytes of attached files it may carry.
    var fileAllowance: Int = .max
    var report: SyncReport = SyncReport()

    var syncing: Syncing { journal.syncing }

    mutating func run() throws {
        // A pack that another program publishes between these two lines looks new, and never lost.
        let state = try syncing.state()
        let files = try folder.list()
        let isInStep =
            !state.hasWork && !files.isEmpty && files.count == state.packs.count
            && zip(files, state.packs).allSatisfy { $0 == $1.file && $1.state != .retired }
        if !isInStep || isThorough { try exchangePacks(files, known: state) }
        if !isInStep || state.filesStamp != nil { try exchangeFiles() }
        if state.toldTrouble != nil { try syncing.set(.toldTrouble, to: nil) }
    }

    private mutating func exchangeFiles() throws {
        guard let disk = folder as? DiskFolder else { return }
        let files = try FileExchange.run(
            journal, in: disk, isThorough: isThorough, allowance: fileAllowance, progress: progress)
        (report.filesSent, report.filesReceived) = (files.sent, files.received)
        report.notices += files.notices
    }

    private mutating func exchangePacks(_ files: [PackFile], known state: Syncing.State) throws {
        var unchanged = Set(state.packs.map(\.file)).intersection(files)
        var keys = try syncing.keys()
        if isThorough { try unchanged.subtract(unsoundFiles(among: state.packs, keys: keys)) }
        let survey = try survey(files.filter { !unchanged.contains($0) }, keys: &keys)
        let lost = state.packs.filter { !unchanged.contains($0.file) }
        try syncing.forget(lost)
        try takeIn(survey, keys: keys, formerlyWhole: Set(lost.filter { $0.state == .takenIn }.map(\.file.name)))
        let purges = try syncing.followPurges()
        report.purged = purges.entryCount
        report.notices += purges.draftPaths.map { .draftOfPurgedEntry(path: $0) }
        try publish(keys: keys)
        if files.isEmpty && !lost.isEmpty { report.notices.append(.refilled(folder: folder.path)) }
        try syncing.rewriteIfOwed { progress("Erasing", $0) }
        // If the index cannot be written now, the next search says why.
        if report.didChange { try? syncing.indexNewEntries { progress("Indexing", $0) } }
    }

    /// A pack under another passphrase may mean that a machine was lost, so nothing more is written under this one.
    private func survey(_ files: [PackFile], keys: inout SyncKeys) throws -> Survey {
        let before = keys
        let survey = try Survey(of: files, in: folder, keys: &keys)
        guard keys.chooseLiveSalt() else { throw SyncError.replacedPassphrase(path: folder.path) }
        if keys != before { try syncing.replace(before, by: keys) }
        if let pack = survey.foreign.first { throw SyncError.otherPassphrase(folder: folder.path, pack: pack.name) }
        return survey
    }

    private func unsoundFiles(among packs: [KnownPack], keys: SyncKeys) throws -> [PackFile] {
        try packs.filter { pack in
            guard pack.state == .takenIn else { return pack.state == .incomplete }
            guard let bytes = try folder.read(pack.file.name, upTo: pack.file.bytes) else { return true }
            return (try? Pack.records(in: bytes, keys: keys)) == nil
        }.map(\.file)
    }
}

// MARK: Taking in

extension Exchange {
    private mutating func takeIn(_ survey: Survey, keys: SyncKeys, formerlyWhole: Set<String>) throws {
        var unreadable = survey.unreadable
        let total = survey.openable.reduce(1) { $0 + $1.file.bytes }
        var done = 0
        for file in survey.openable.map(\.file).sorted(by: { ($0.stamp, $0.name) < ($1.stamp, $1.name) }) {
            progress("Receiving", Double(done) / Double(total))
            done += file.bytes
            do {
                guard let records = try records(in: file, length: survey.packBytes[file.name], keys: keys) else {
                    continue
                }
                count(try syncing.takeIn(records, from: file))
            } catch let fault as PackHeader.Fault {
                unreadable.append((file, fault))
            }
        }
        for (file, fault) in unreadable { try note(file, fault, wasWhole: formerlyWhole.contains(file.name)) }
        // Whoever has just given the new passphrase finds their own old packs here.
        if let file = survey.retired.first, !isThorough {
            report.notices.append(.discardedPack(path: folder.path + "/" + file.name))
        }
        for file in survey.retired { try syncing.note(file, as: .retired) }
    }

    /// Nil if the file has gone.
    private func records(in file: PackFile, length: Int?, keys: SyncKeys) throws -> IncomingRecords? {
        guard let length, file.bytes >= length else { throw PackHeader.Fault.incomplete }
        guard file.bytes == length else { throw PackHeader.Fault.damaged }
        guard let bytes = try folder.read(file.name, upTo: length) else { return nil }
        do {
            return try IncomingRecords(Pack.records(in: bytes, keys: keys))
        } catch is MalformedRecord {
            throw PackHeader.Fault.damaged
        }
    }

    private mutating func count(_ tally: ImportTally) {
        report.added += tally.added
        report.updated += tally.updated
        report.trashed += tally.trashed
        report.restored += tally.restored
        report.conflictIDs += tally.conflictIDs
        report.revivedIDs += tally.revivedIDs
    }

    /// The journal has all that a pack held when it was whole, so that one is replaced. Any other is left alone.
    private mutating func note(_ file: PackFile, _ fault: PackHeader.Fault, wasWhole: Bool) throws {
        let path = folder.path + "/" + file.name
        if wasWhole || fault == .damaged {
            report.notices.append(.damagedPack(path: path))
            return try syncing.note(file, as: wasWhole ? .retired : .damaged)
        }
        let isFirstNewer = try fault == .newer && !syncing.state().packs.contains { $0.state == .newer }
        if isFirstNewer { report.notices.append(.newerPack(path: path)) }
        try syncing.note(file, as: fault == .newer ? .newer : .incomplete)
    }
}

// MARK: Publishing

extension Exchange {
    /// Retired packs are removed only once all that they held is in others, and those are on the disk.
    private mutating func publish(keys: SyncKeys) throws {
        let ownChanges = try syncing.waitingCount()
        try syncing.retire(Gathering.packsToRetire(among: syncing.state().packs))
        let retired = try syncing.state().packs.filter { $0.state == .retired }
        let isDurable = isThorough || !retired.isEmpty
        let total = try syncing.waitingCount()
        var (compared, written) = (0, 0)
        while let outgoing = try syncing.outgoing(upTo: Gathering.fullRecordBytes) {
            progress("Sending", Double(compared) / Double(max(total, 1)))
            try write(outgoing, evenIfEmpty: false, keys: keys, isDurable: isDurable)
            compared += outgoing.comparedCount
            written += outgoing.count
            report.notices += outgoing.oversizedIDs.map(SyncNotice.oversizedEntry)
        }
        report.sent = min(written, ownChanges)
        // A machine that joins needs a pack to try its passphrase on, and to learn how this journal is set up.
        if try syncing.hasNewTraits() || !syncing.state().packs.contains(where: { $0.state == .takenIn }) {
            try write(OutgoingRecords(), evenIfEmpty: true, keys: keys, isDurable: isDurable)
        }
        guard !retired.isEmpty else { return }
        try folder.remove(retired.map(\.file.name))
        try syncing.forget(retired)
    }

    private func write(_ outgoing: OutgoingRecords, evenIfEmpty: Bool, keys: SyncKeys, isDurable: Bool) throws {
        guard outgoing.count > 0 || evenIfEmpty else { return try syncing.markAsPublished(outgoing, in: nil) }
        // Another program may have changed the passphrase, or stopped the syncing, since this exchange began.
        guard try syncing.keys().secret == keys.secret else { throw Cancelled() }
        let label = PackLabel(
            retiredSalts: keys.retiredSalts, isFromEncryptedJournal: journal.keys.isEncrypted,
            languages: try journal.settings.chosenLanguages())
        let pack = try Pack.seal(outgoing.bytes, label: label, keys: keys)
        try syncing.markAsPublished(outgoing, in: folder.write(pack, as: Pack.newName(), isDurable: isDurable))
    }
}

extension Syncing {
    func keys() throws -> SyncKeys {
        guard let stored = try value(of: .keys) else { throw SyncError.notSyncing }
        guard let keys = SyncKeys(stored: stored) else { throw SyncError.damagedKeys }
        return keys
    }

    /// It leaves keys alone that another program has replaced meanwhile.
    fileprivate func replace(_ former: SyncKeys, by keys: SyncKeys) throws {
        try atomically { if try self.keys() == former { try replaceKeys(with: keys.stored) } }
    }
}
