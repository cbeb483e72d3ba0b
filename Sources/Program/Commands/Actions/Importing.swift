import DaybookEncryption
import DaybookFormats
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookTransfer

extension Context {
    func importEntries() throws -> Outcome {
        let job = try ImportJob(paths: words, options: importOptions(), tags: options.tags)
        let path = try journalPath()
        let isNew = !FileSystem.mayExist(path)
        let report = try ProgressBar.during {
            try job.run(
                intoJournalAt: path, configuration: configuration(), isDryRun: options.isDryRun,
                progress: $0.update)
        }
        if isNew && !options.isDryRun { tellOfNewJournal(at: path) }
        try show(json: report.json, or: report.lines(layout: layout))
        return .done
    }

    private func importOptions() throws -> ImportOptions {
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
        result.staysInMemory = JournalVFS.isEncrypted(fileAt: try journalPath())
        return result
    }
}
