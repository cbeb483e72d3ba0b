import DaybookEncryption
import DaybookStore
import DaybookSystem

/// A sync folder whose passphrase has been given and proved. Getting one changes neither a journal nor a pack.
package struct Admission {
    /// Nil if there is no more to try.
    package typealias Passphrases = (_ isNewFolder: Bool, _ failures: Int) throws -> String?

    package let path: String
    package let passphrase: String
    /// Whether the folder had no journal yet.
    package let isNew: Bool
    var keys: SyncKeys
    /// The newest comes first.
    let labels: [PackLabel]

    /// Whether a journal that syncs through the folder is encrypted.
    package var isOfEncryptedJournal: Bool { labels.contains(where: \.isFromEncryptedJournal) }

    /// `former` is the journal as it is now, if there is one.
    package init(toFolderAt given: String, journalPath: String, former: Journal?, passphrases: Passphrases) throws {
        let disk = DiskFolder(path: given, waiting: .patiently)
        let found = try disk.guarded(waiting: disk.waiting.forListing) { _ in
            (path: FileSystem.resolved(given), status: FileSystem.status(of: given))
        }
        guard found.status?.isFolder != false else { throw SyncError.notAFolder(path: given) }
        guard !FileSystem.resolved(journalPath).utf8.starts(with: (found.path + "/").utf8) else {
            throw SyncError.folderHoldsJournal(path: given)
        }
        let folder = DiskFolder(path: found.path, waiting: .patiently)
        let isSameFolder = try former?.syncing.value(of: .folder) == found.path
        try self.init(
            to: folder, files: found.status == nil ? [] : folder.list(),
            formerKeys: isSameFolder ? try? former?.syncing.keys() : nil, passphrases: passphrases)
    }

    init(to folder: any PackFolder, files: [PackFile], formerKeys: SyncKeys?, passphrases: Passphrases) throws {
        path = folder.path
        isNew = files.isEmpty
        var failures = 0
        while let passphrase = try passphrases(isNew, failures) {
            var keys = try SyncKeys(passphrase: passphrase)
            let survey = try Survey(of: files, in: folder, keys: &keys)
            if isNew { try keys.startNewSalt() }
            if isNew || !survey.openable.isEmpty {
                (self.passphrase, labels) = (
                    passphrase, survey.openable.sorted { $0.file.stamp > $1.file.stamp }.map(\.label)
                )
                self.keys = try Self.admit(keys, after: formerKeys, to: folder, files: files)
                return
            }
            if survey.unreadable.contains(where: { $0.fault == .newer }) && survey.foreign.isEmpty {
                throw SyncNotice.newerPack(path: path)
            }
            guard !survey.foreign.isEmpty else { throw SyncError.stillArriving(path: path) }
            failures += 1
        }
        throw failures == 0 ? SyncError.noPassphrase(path: path) : SyncError.wrongPassphrase(path: path)
    }

    /// Packs of an earlier passphrase can linger, and must not let that one in again.
    private static func admit(_ keys: SyncKeys, after former: SyncKeys?, to folder: any PackFolder, files: [PackFile])
        throws -> SyncKeys
    {
        var keys = keys
        if let former { keys.succeed(former) }
        guard keys.chooseLiveSalt() else { throw SyncError.replacedPassphrase(path: folder.path) }
        // Two machines that each took the other's passphrase and salt would remove each other's packs for ever.
        if let former, former.secret != keys.secret { try keys.startNewSalt() }
        if let pack = try Survey(of: files, in: folder, keys: &keys).foreign.first {
            throw SyncError.otherPassphrase(folder: folder.path, pack: pack.name)
        }
        return keys
    }
}
