import DaybookEncryption
import DaybookSQLite
import DaybookSystem

// Encrypting, decrypting and changing the passphrase are one job: write a copy under another key, or under none, check
// it, and give it the journal's name. The journal is not changed before that one step, so a kill leaves it whole.
extension JournalKeys {
    private static let stagingInfix: String = ".converting-"
    /// Of the progress, if there are attached files.
    private static let shareOfFiles: Double = 0.8

    /// Returns the number of entries. Every connection, this one too, needs the new key from then on.
    package func convert(to newKey: JournalKey?, progress: (Double) -> Void = { _ in }) throws -> Int {
        if newKey == nil { try FileConversion.prepareToDecrypt(journal) }
        return try keepingOthersOut {
            Self.removeUnfinishedConversions(ofFileAt: journal.path)
            let file = FileSystem.resolved(journal.path)
            let staging = try TemporaryFolder(prefix: file + Self.stagingInfix)
            let claim = try File(reading: staging.path)
            _ = claim.lockIfFree()
            defer { withExtendedLifetime(claim) { staging.remove() } }

            let drafts = try DraftConversion(journal.drafts, from: journal.vfs.key, to: newKey)
            let copy = staging.path + "/journal.db"
            let share = FileSystem.mayExist(journal.files.folder) ? Self.shareOfFiles : 0
            let files = try FileConversion(journal.files, sealing: newKey != nil) { progress($0 * share) }
            try writeCopy(at: copy, under: newKey)
            let entries = try rebuildAndCheck(open(copy, key: newKey)) { progress(share + $0 * (1 - share)) }
            try files.record(in: open(copy, key: newKey))
            try File(reading: copy).sync()
            // Closing this descriptor drops SQLite's locks on the file, so it stays open until the file is replaced.
            let plainFile = isEncrypted ? nil : try? File(writing: file)
            try files.convert { try drafts.convert { try FileSystem.move(copy, to: file) } }
            let marker = EncryptionMarker(besideJournalAt: file)
            if newKey == nil { marker.remove() } else { marker.create() }
            try? plainFile?.overwriteIfUnlinked()
            try open(file, key: newKey).files.removeLeftovers()
            return entries
        }
    }

    /// A power cut during a decryption leaves a copy in the clear. One that is still running holds a lock on its folder.
    package static func removeUnfinishedConversions(ofFileAt path: String) {
        let file = FileSystem.resolved(path)
        let folder = FileSystem.folder(of: file)
        let prefix = FileSystem.name(of: file) + Self.stagingInfix
        for name in (try? FileSystem.names(in: folder)) ?? [] where name.hasPrefix(prefix) {
            let staging = folder + "/" + name
            guard let claim = try? File(reading: staging), claim.status?.isFolder == true, claim.lockIfFree() else {
                continue
            }
            try? FileSystem.remove(staging)
        }
    }

    /// `VACUUM` cannot run in a transaction, so the lock is made to outlast one.
    private func keepingOthersOut<Result>(_ body: () throws -> Result) throws -> Result {
        // SQLite lets a read-only connection begin an exclusive transaction, and gives it no such lock.
        guard FileSystem.isWritable(journal.path) else { throw ConversionError.readOnly(path: journal.path) }
        try journal.reconnecting {
            // A write-ahead log of another program's making would be left beside the new file.
            try journal.database.execute("PRAGMA journal_mode = DELETE")
            try journal.database.execute("BEGIN EXCLUSIVE")
        }
        // The lock goes at the end of the next transaction.
        defer {
            try? journal.database.execute("PRAGMA main.locking_mode = NORMAL; SELECT 1 FROM sqlite_master LIMIT 1")
        }
        // Only now: in this mode a connection holds its shared lock while it waits, and the writer before it would too.
        try journal.database.execute("PRAGMA main.locking_mode = EXCLUSIVE; COMMIT")
        return try body()
    }

    private func writeCopy(at copy: String, under key: JournalKey?) throws {
        let target = try journal.vfs.with(key: key)
        _ = try File(creating: copy)
        if key != nil { JournalVFS.layOutForEncryption(connection: journal.database.handle) }
        try withExtendedLifetime(target) {
            try journal.database.run("VACUUM INTO ?", .text(target.uri(ofFileAt: copy)))
        }
    }

    private func open(_ path: String, key: JournalKey?) throws -> Journal {
        var configuration = journal.configuration
        configuration.keys = key.map(KeySource.only) ?? .none
        return try Journal(path: path, opening: .existing, configuration: configuration)
    }

    /// The copy's index may have leaves too long to fit two to an encrypted page, so it is rebuilt.
    private func rebuildAndCheck(_ copy: Journal, progress: (Double) -> Void) throws -> Int {
        _ = try copy.repair.reindex { progress($0 / 2) }
        let report = try copy.repair.check { progress(0.5 + $0 / 2) }
        guard report.isUndamaged, try report.entries == journal.entryTable.count() else {
            throw ConversionError.copyFailedCheck
        }
        return report.entries
    }
}
