import DaybookEncryption
import DaybookMessages
import DaybookStore
import DaybookSync
import DaybookSystem
import DaybookTerminal

extension Context {
    /// `config sync`, with a folder, an action or nothing.
    func configureSync(_ value: String?) throws -> Outcome {
        switch value {
        case nil: try showSync()
        case "now": try exchange(through: syncer(of: journalWithNotesCaughtUp())) { try $0.exchangeNow(progress: $1) }
        case "off": try stopSync()
        case "passphrase": try changeSyncPassphrase()
        // A folder of that name is far less likely than a slip.
        case "on": throw SyncError.notAFolder(path: "on")
        case let folder?: try startSync(through: folder)
        }
        return .done
    }

    private func showSync() throws {
        let journal = try journalWithNotesCaughtUp()
        let syncer = try Syncer(journal)
        let outcome = ProgressBar.during { syncer?.catchUp(isHeard: false, progress: $0.update) }
        let problems: [(any Error)?] = [outcome?.trouble?.error, SyncedPlace.notice(forJournalAt: journal.path)]
        try show(
            SyncView(
                syncer?.status(), problems: problems.compactMap { $0 } + (outcome?.report.notices ?? []),
                zone: clock.zone))
    }

    private func startSync(through folder: String) throws {
        guard !folder.isEmpty else { throw SyncError.notAFolder(path: "\"\"") }
        let path = try journalPath()
        let existing = try journalIfBegun()
        try existing?.following.refuseIfOnlyAnIndex()
        let admission = try Admission(toFolderAt: folder, journalPath: path, former: existing) { isNew, failures in
            try syncPassphrase(isNew: isNew, failures: failures)
        }
        if admission.isOfEncryptedJournal && existing?.keys.isEncrypted != true {
            try takeOverEncryption(of: existing, with: admission)
        }
        let syncer = try Syncer(starting: journal(.creatingIfNeeded), with: admission)
        Console.tell(
            admission.isNew
                ? "Started syncing through \(admission.path). Run the same command on your other computers."
                : "Joined the journal in \(admission.path).")
        try exchange(through: syncer) { try $0.exchangeNow(progress: $1) }
    }

    /// A first write that was killed leaves a file that proves empty only once it is opened.
    private func journalIfBegun() throws -> Journal? {
        do {
            return JournalKeys.isMissingOrEmpty(fileAt: try journalPath()) ? nil : try journalWithNotesCaughtUp()
        } catch JournalError.noJournal {
            return nil
        }
    }

    /// What is encrypted on one computer does not arrive in the clear on a new one.
    private func takeOverEncryption(of existing: Journal?, with admission: Admission) throws {
        guard try existing?.lastID() == nil else {
            return Console.tell(
                "The journal is encrypted on another computer, and this one is not. To encrypt it, run: \(program) encryption on"
            )
        }
        let key = try JournalKey(newPassphrase: admission.passphrase)
        remember(key)
        _ = try existing?.keys.convert(to: key)
        try (existing == nil ? startEncryptedJournal(key: key) : journal()).keys.keep()
        Console.tell(
            "The journal is encrypted on another computer, so it is now encrypted here too, with the same passphrase as "
                + "the sync folder. For its recovery key, run: \(program) encryption recovery-key")
    }

    /// What has not been sent yet goes first, if the folder is there.
    private func stopSync() throws {
        let journal = try journalCaughtUp()
        if let syncer = try Syncer(journal), (try? syncer.isBehind()) != false {
            Console.tell("The latest changes and purges made here have not reached \(syncer.path).")
        }
        try journal.syncing.stop()
        try show(
            json: SyncView(nil, zone: clock.zone).json,
            or: layout.paragraph("This journal no longer syncs. It keeps every entry, and the folder is left as it is.")
        )
    }

    private func changeSyncPassphrase() throws {
        let syncer = try syncer(of: journalWithNotesCaughtUp())
        let passphrase = try newPassphrase(isFirst: false)
        try exchange(through: syncer) { try $0.changePassphrase(to: passphrase, progress: $1) }
        Console.tell(
            "The passphrase is changed. On each other computer, give the new one with: \(program) config sync FOLDER")
    }

    private func syncer(of journal: Journal) throws -> Syncer {
        guard let syncer = try Syncer(journal) else { throw SyncError.notSyncing }
        return syncer
    }

    private func exchange(through syncer: Syncer, _ run: (Syncer, @escaping SyncProgress) throws -> SyncReport) throws {
        let report = try ProgressBar.during { try run(syncer, $0.update) }
        try show(SyncView(syncer.status(), report: report, problems: report.notices, zone: clock.zone))
    }

    private func show(_ view: SyncView) throws { try show(json: view.json, or: view.lines(layout: layout)) }
}
