import DaybookFormats
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookTransfer
import Terminal

extension Context {
    func importEntries() throws -> Outcome {
        let job = try ImportJob(paths: words, options: importOptions())
        // A dry run must not create the journal, so a missing one is rehearsed in a scratch folder.
        let needsScratch = try options.isDryRun && !FileSystem.mayExist(journalPath())
        let scratch =
            needsScratch
            ? try FileSystem.createUniqueFolder(prefix: (environment["TMPDIR"] ?? "/tmp") + "/daybook-") : nil
        defer { try? scratch.map(FileSystem.remove) }
        let journal = try journal(.creatingIfNeeded, at: scratch.map { $0 + "/journal.db" })
        let report = try ProgressBar.during {
            try job.run(into: journal, isDryRun: options.isDryRun, progress: $0.update)
        }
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
        return result
    }
}
