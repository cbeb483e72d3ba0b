import DaybookEncryption
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookTerminal

extension Command {
    static let encryption: Command = Command(
        name: "encryption", arguments: "[ACTION]", argumentCount: 0...2,
        completion: .choice(["on", "off", "passphrase", "recovery-key", "lock", "unlock", "timeout"]),
        summary: "Encrypt the journal, lock it, or show its state.",
        detail: "on encrypts the journal, or starts one encrypted; off decrypts it; passphrase changes the passphrase. "
            + "Once the passphrase is given, the key is held for 15 minutes, or as long as timeout MINUTES says. "
            + "lock forgets it now, and unlock asks for it now. "
            + "recovery-key shows the key that you can give in place of the passphrase. "
            + "A script can set DAYBOOK_PASSPHRASE_COMMAND, and DAYBOOK_NEW_PASSPHRASE_COMMAND for a new one.",
        examples: ["encryption on", "encryption timeout 60", "encryption lock"], run: { try $0.encryption() })
}

extension Context {
    /// Below this many characters, a passphrase is worth a warning.
    private static let shortPassphrase: Int = 12

    fileprivate func encryption() throws -> Outcome {
        let path = try journalPath()
        guard FileSystem.status(of: path)?.isFolder != true else { throw ConversionError.folderOfNotes(path: path) }
        if words.first != "on" {
            try JournalKeys.refuseIfEncryptedJournalIsGone(from: path)
            guard FileSystem.mayExist(path) else { throw ConversionError.noJournal(path: path) }
        }
        guard words.count < 2 || words[0] == "timeout" else {
            throw ConversionError.unknownAction(words.joined(separator: " "))
        }
        switch words.first {
        case nil: try showState(of: path)
        case "on": try turnOn(path)
        case "off": try turnOff(path)
        case "passphrase": try changePassphrase(path)
        case "recovery-key": try showRecoveryKey(of: path)
        case "lock": try lock(path)
        case "unlock": try unlock(path)
        case "timeout": try timeout(path, given: words.dropFirst().first)
        case let other?: throw ConversionError.unknownAction(other)
        }
        return .done
    }

    private func turnOn(_ path: String) throws {
        guard !JournalVFS.isEncrypted(fileAt: path) else { throw ConversionError.alreadyEncrypted(path: path) }
        // A journal that cannot be opened is refused before any question, and a new one is made only after them.
        let existing = JournalKeys.isMissingOrEmpty(fileAt: path) ? nil : try journal()
        let key = try newKey(isFirst: true)
        let entries = try existing.map { try convert($0, to: key, activity: "Encrypting") }
        if existing == nil {
            try startEncryptedJournal(key: key).keys.keep()
            warnIfNotKept(path)
        }
        let lines = EncryptionView(path: path, layout: layout).encrypted(entries: entries, recoveryKey: key.recoveryKey)
        try report(path, entries: entries ?? 0, key: key, lines: lines)
        // A computer that joins the sync folder must learn that it is to encrypt too.
        if let converted = try? journal() { publishChanges(of: converted) }
    }

    func startEncryptedJournal(key: JournalKey) throws -> Journal {
        try JournalKeys.createEncryptedFile(at: journalPath(), key: key)
        remember(key)
        return try journal(.creatingIfNeeded)
    }

    private func turnOff(_ path: String) throws {
        guard JournalVFS.isEncrypted(fileAt: path) else { return try showState(of: path) }
        let entries = try convert(journal(), to: nil, activity: "Decrypting")
        try report(path, entries: entries, key: nil, lines: EncryptionView(path: path, layout: layout).decrypted())
    }

    private func changePassphrase(_ path: String) throws {
        let journal = try encryptedJournal()
        let isSyncing = try journal.syncing.folder() != nil
        let key = try newKey(isFirst: false)
        let entries = try convert(journal, to: key, activity: "Encrypting")
        let view = EncryptionView(path: path, layout: layout)
        try report(path, entries: entries, key: key, lines: view.passphraseChanged(recoveryKey: key.recoveryKey))
        guard isSyncing else { return }
        Console.tell("The sync folder keeps its passphrase. To change that too, run: \(program) config sync passphrase")
    }

    private func showRecoveryKey(of path: String) throws {
        guard let key = try JournalVFS(forFileAt: path, keys: keysFromPassphraseOnly).key else {
            throw ConversionError.notEncrypted(path: path)
        }
        try show(
            json: .object(["recovery_key": .string(key.recoveryKey)]),
            or: EncryptionView(path: path, layout: layout).recoveryKey(key.recoveryKey))
    }

    /// Asks for the passphrase only if a draft lies in the clear, since sealing that takes the key.
    private func lock(_ path: String) throws {
        guard let salt = Salt(ofFileAt: path) else { return try showState(of: path) }
        let drafts = Drafts(besideJournalAt: path)
        if !drafts.exposed().isEmpty { _ = try? journal() }
        Keyring.forget(salt)
        EncryptionMarker(besideJournalAt: path).recordLocking()
        let exposed = drafts.exposed().map(\.path)
        try showState(of: path)
        guard exposed.isEmpty else { throw ConversionError.draftsExposed(paths: exposed) }
    }

    private func unlock(_ path: String) throws {
        let journal = try encryptedJournal()
        try journal.keys.keep()
        if try journal.keys.timeout() > 0 { warnIfNotKept(path) }
        try showState(of: path)
    }

    private func timeout(_ path: String, given: String?) throws {
        let wanted = try given.map { text in
            guard let minutes = KeyTimeout.minutes(from: text) else { throw ConversionError.timeoutOutOfRange(text) }
            return minutes
        }
        let journal = try encryptedJournal()
        try wanted.map(journal.keys.setTimeout)
        let minutes = try journal.keys.timeout()
        try show(
            json: .object(["timeout_minutes": .integer(minutes)]),
            or: EncryptionView(path: path, layout: layout).timeout(minutes: minutes))
    }

    /// Never asks for the passphrase.
    private func showState(of path: String) throws {
        let state = EncryptionState(ofFileAt: path)
        // Opening tells a plain journal from a foreign file.
        if state != .locked { _ = try journal() }
        JournalKeys.removeUnfinishedConversions(ofFileAt: path)
        try show(
            json: .object(state.json(path: path)), or: EncryptionView(path: path, layout: layout).lines(for: state))
    }

    private func encryptedJournal() throws -> Journal {
        let journal = try journal()
        guard journal.keys.isEncrypted else { throw ConversionError.notEncrypted(path: journal.path) }
        return journal
    }

    private func newKey(isFirst: Bool) throws -> JournalKey {
        let passphrase = try newPassphrase(isFirst: isFirst)
        let key = try JournalKey(newPassphrase: passphrase)
        if passphrase.count < Self.shortPassphrase {
            Console.tell("So short a passphrase can be guessed by whoever gets the file. Five random words cannot.")
        }
        return key
    }

    /// The keyring then holds the new key in place of the old.
    private func convert(_ journal: Journal, to key: JournalKey?, activity: String) throws -> Int {
        let oldSalt = Salt(ofFileAt: journal.path)
        let minutes = try journal.keys.timeout()
        let entries = try ProgressBar.during { bar in try journal.keys.convert(to: key) { bar.update(activity, $0) } }
        if let oldSalt { Keyring.forget(oldSalt) }
        if let key, minutes > 0 {
            Keyring.keep(key, seconds: minutes * 60)
            warnIfNotKept(journal.path)
        }
        return entries
    }

    private func warnIfNotKept(_ path: String) {
        guard EncryptionState(ofFileAt: path) == .locked else { return }
        Console.tell("The kernel's keyring cannot be used here, so every command will need the passphrase.")
    }

    private func report(_ path: String, entries: Int, key: JournalKey?, lines: [StyledText]) throws {
        var json = EncryptionState(ofFileAt: path).json(path: path)
        json["entries"] = .integer(entries)
        if let key { json["recovery_key"] = .string(key.recoveryKey) }
        do {
            try show(json: .object(json), or: lines)
        } catch  where key != nil {
            throw ConversionError.recoveryKeyNotShown(path: path)
        }
    }
}
