import DaybookStore
import DaybookSystem

/// How a journal stands with its sync folder.
package struct SyncStatus: Equatable, Sendable {
    package let folder: String
    /// Entries whose changes are not in the folder yet.
    package let entriesToSend: Int
    /// Attached files that versions name, and that have not come yet.
    package let filesToReceive: Int
    /// The names of the packs that have come in part, that fail their check, and that a newer Daybook wrote.
    package let incompletePacks: [String]
    package let damagedPacks: [String]
    package let newerPacks: [String]
    /// When a change from another machine last came, in seconds since 1970.
    package let lastReceived: Int?
    package let conflictIDs: [Int]
}

/// Keeps a journal in step with its sync folder.
package struct Syncer {
    /// What an exchange on the side did, and what stopped it if that is news to the user.
    package struct Outcome: Equatable, Sendable {
        package var report: SyncReport = SyncReport()
        package var trouble: Failure?
    }

    /// The bytes of attached files that are carried beside a search: about a second's work.
    private static let briefFileAllowance: Int = 256 << 20

    private let journal: Journal
    package let path: String

    /// Nil unless the journal syncs.
    package init?(_ journal: Journal) throws {
        guard let path = try journal.syncing.folder() else { return nil }
        (self.journal, self.path) = (journal, path)
    }

    /// Starts syncing. A journal that has chosen no languages takes those of the others.
    package init(starting journal: Journal, with admission: Admission) throws {
        let path = admission.path
        try FileSystem.createFolder(path)
        try journal.syncing.atomically {
            try journal.syncing.start(folder: path, keys: admission.keys.stored)
            guard try journal.settings.chosenLanguages() == nil else { return }
            if let languages = admission.labels.compactMap(\.languages).first {
                try journal.settings.setLanguages(languages.split(separator: ",").map(String.init))
            }
        }
        (self.journal, self.path) = (journal, path)
    }

    /// A whole exchange, for someone who asked for one.
    package func exchangeNow(progress: @escaping SyncProgress = { _, _ in }) throws -> SyncReport {
        var exchange = Exchange(
            journal: journal, folder: DiskFolder(path: path, waiting: .patiently), isThorough: true, progress: progress)
        try exchange.run()
        return exchange.report
    }

    /// An exchange beside other work, which it must not hold up or stop. With no news it lists the folder and no more.
    /// A trouble that lasts is returned once, unless only the user can end it. It counts as told if it `isHeard`.
    package func catchUp(
        waitingUpTo milliseconds: Int = 2000, isHeard: Bool = true, carriesAllFiles: Bool = false,
        progress: @escaping SyncProgress = { _, _ in }
    ) -> Outcome {
        var exchange = Exchange(
            journal: journal, folder: DiskFolder(path: path, waiting: .briefly), isThorough: false, progress: progress,
            fileAllowance: carriesAllFiles ? .max : Self.briefFileAllowance)
        return journal.waitingForLock(upTo: milliseconds) {
            do {
                try exchange.run()
                return Outcome(report: exchange.report)
            } catch {
                // Another program is at work on the journal, and exchanges when it has done.
                guard error.kind != .busy && error.kind != .cancelled else { return Outcome(report: exchange.report) }
                let isNews = !isHeard || error.kind == .needsKey || (try? noteTrouble(Self.name(of: error))) != false
                return Outcome(report: exchange.report, trouble: isNews ? Failure(error) : nil)
            }
        }
    }

    /// Whether the folder lacks a change that was made here, or still holds what was purged.
    package func isBehind() throws -> Bool {
        let state = try journal.syncing.state()
        return state.hasWork || state.packs.contains { $0.state == .retired }
    }

    package func status() throws -> SyncStatus {
        let packs = try journal.syncing.state().packs
        func names(_ state: KnownPack.State) -> [String] {
            packs.filter { $0.state == state }.map(\.file.name).sorted()
        }
        let present = try journal.files.presentHashes()
        return SyncStatus(
            folder: path, entriesToSend: try journal.syncing.waitingCount(),
            filesToReceive: try journal.files.named().count { !present.contains($0.file.hash) },
            incompletePacks: names(.incomplete),
            damagedPacks: names(.damaged), newerPacks: names(.newer),
            lastReceived: try journal.syncing.value(of: .lastReceived).flatMap { Int($0) },
            conflictIDs: try journal.history.conflictIDs())
    }

    /// Rewrites the folder under a new passphrase. Once the journal has the new keys, any later exchange finishes that.
    package func changePassphrase(to passphrase: String, progress: @escaping SyncProgress = { _, _ in }) throws
        -> SyncReport
    {
        var keys = try SyncKeys(passphrase: passphrase)
        guard try keys.secret != journal.syncing.keys().secret else { throw SyncError.samePassphrase }
        try keys.startNewSalt()
        _ = try exchangeNow(progress: progress)
        try journal.syncing.atomically {
            let packs = try journal.syncing.state().packs
            guard !packs.contains(where: { $0.state == .newer }) else { throw SyncNotice.newerPack(path: path) }
            if let pack = packs.first(where: { $0.state == .incomplete }) {
                throw SyncError.packStillArriving(path: path + "/" + pack.file.name)
            }
            try keys.succeed(journal.syncing.keys())
            try journal.syncing.replaceKeys(with: keys.stored)
            try journal.syncing.retire(packs)
        }
        return try exchangeNow(progress: progress)
    }

    /// Returns whether it differs from the last one.
    private func noteTrouble(_ trouble: String) throws -> Bool {
        guard try journal.syncing.value(of: .toldTrouble) != trouble else { return false }
        try journal.syncing.set(.toldTrouble, to: trouble)
        return true
    }

    /// It leaves out the file, which is another at each attempt.
    private static func name(of error: any Error) -> String {
        switch error {
        case SyncError.folderMissing: "missing"
        case SyncError.folderHangs: "hangs"
        case SyncError.folderFails(_, let number), SystemError.failed(_, _, let number): "error \(number.code)"
        default: "\(error.kind)"
        }
    }
}
