import DaybookSystem

/// What keeps a journal and its sync folder apart. None of these loses anything.
package enum SyncError: Fact, Equatable {
    case notSyncing
    case folderMissing(path: String)
    case folderHangs(path: String)
    case folderFails(path: String, ErrorNumber)
    case notAFolder(path: String)
    case folderHoldsJournal(path: String)
    /// The folder has packs, and none has come far enough to try a passphrase on.
    case stillArriving(path: String)
    /// A new passphrase would discard it, and it may hold a lost machine's last writing.
    case packStillArriving(path: String)
    case noPassphrase(path: String)
    case wrongPassphrase(path: String)
    case replacedPassphrase(path: String)
    case samePassphrase
    /// A pack is under a passphrase that this journal does not have.
    case otherPassphrase(folder: String, pack: String)
    case damagedKeys

    package var kind: ErrorKind {
        switch self {
        case .folderMissing, .folderHangs, .folderFails: .system
        case .noPassphrase, .wrongPassphrase, .replacedPassphrase, .otherPassphrase, .damagedKeys: .needsKey
        default: .badInput
        }
    }
}

/// What an exchange met and got past.
package enum SyncNotice: Fact, Equatable {
    case refilled(folder: String)
    case damagedPack(path: String)
    case discardedPack(path: String)
    case newerPack(path: String)
    case oversizedEntry(id: Int)
    case draftOfPurgedEntry(path: String)
    /// A file-syncing service copies the journal's own file.
    case journalInSyncedFolder(path: String, service: String)

    package var kind: ErrorKind { .badInput }
}
