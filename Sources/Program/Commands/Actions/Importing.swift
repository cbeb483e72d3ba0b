import DaybookEncryption
import DaybookFormats
import DaybookMessages
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookTransfer

extension Context {
    func importEntries() throws -> Outcome {
        if options.isUndoing { return try undoImport() }
        guard !words.isEmpty else { throw UsageError.tooFewArguments(command: command.name, usage: command.usage) }
        var job = try ImportJob(paths: words, options: importOptions(), tags: options.tags)
        job.bringsFiles = !options.leavesFiles
        let path = try journalPath()
        if !options.isDryRun { try takeOverEncryption(forJournalAt: path) }
        let isNew = JournalKeys.isMissingOrEmpty(fileAt: path)
        // A merge must meet the followed notes as they are now.
        if !isNew && !options.isDryRun && job.mergesAJournal { _ = try journalCaughtUp() }
        // Another computer may have imported the same entries.
        let synced = isNew || options.isDryRun ? nil : try journal()
        synced.map(exchange)
        defer { synced.map(publishChanges) }
        let report = try ProgressBar.during {
            try job.run(
                intoJournalAt: path, configuration: configuration(), isDryRun: options.isDryRun,
                progress: $0.update)
        }
        if isNew && !options.isDryRun { tellOfNewJournal(at: path) }
        if !options.isDryRun && hasEncryptedSource && !JournalVFS.isEncrypted(fileAt: path) {
            Console.tell(
                "These entries were encrypted, and this journal is not. To encrypt it, run: \(program) encryption on")
        }
        try show(json: report.json, or: report.lines(layout: layout))
        // A restored journal may have brought the setting along.
        if !options.isDryRun, let filled = synced ?? (try? journal()) { readNewText(in: filled) }
        return .done
    }

    private func undoImport() throws -> Outcome {
        guard words.isEmpty else { throw UpkeepError.undoTakesNoPath }
        // An entry may have been edited on another computer.
        let journal = try journal()
        if !options.isDryRun { exchange(journal) }
        guard let report = try journal.undoLastImport(isDryRun: options.isDryRun) else {
            throw UpkeepError.noImportToUndo
        }
        let view = UndoView(report, isDryRun: options.isDryRun, zone: clock.zone)
        try show(json: view.json, or: view.lines(layout: layout))
        return .done
    }

    private var hasEncryptedSource: Bool {
        hasAskedForPassphrase || words.contains(where: JournalVFS.isEncrypted(fileAt:))
    }

    /// A journal that has no entries yet becomes encrypted like the one that is imported, with the same passphrase.
    private func takeOverEncryption(forJournalAt path: String) throws {
        guard !JournalVFS.isEncrypted(fileAt: path), try journalFile() == path,
            let source = words.first(where: JournalVFS.isEncrypted(fileAt:))
        else { return }
        let existing = JournalKeys.isMissingOrEmpty(fileAt: path) ? nil : try journal()
        guard try existing?.lastID() == nil, let key = try JournalVFS(forFileAt: source, keys: importKeys).key else {
            return
        }
        if let existing { _ = try existing.keys.convert(to: key) } else { _ = try startEncryptedJournal(key: key) }
        Console.tell(
            "\(FileSystem.resolved(path)) is now encrypted, with the passphrase and recovery key of \(source).")
    }

    func importOptions() throws -> ImportOptions {
        guard let zone = options.timeZone.map(Zone.init(name:)) ?? clock.zone else {
            throw ImportError.unknownZone(options.timeZone ?? "")
        }
        var result = ImportOptions(zone: zone, environment: environment, thisYear: clock.today.year)
        result.format = options.format.flatMap(ImportFormat.init)
        result.dateOrder = options.dateOrder
        result.table = options.table
        result.encoding = options.encoding
        result.titleField = options.titleField
        result.textField = options.textField
        result.dateField = options.dateField
        result.passphrases = importPassphrases
        result.staysInMemory = JournalKeys.isMeantToBeEncrypted(fileAt: try journalPath())
        return result
    }
}
