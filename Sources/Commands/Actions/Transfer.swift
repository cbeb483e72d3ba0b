import Formats
import Host
import Model
import Search
import Store
import Terminal
import ViewModels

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

    func exportEntries() throws -> Outcome {
        let format = options.format.flatMap(ExportFormat.init) ?? .jsonl
        let path = options.output == "-" ? nil : options.output
        guard path != nil || !format.isFolder else {
            throw Problem(
                "The format \(format.rawValue) is a folder of files.", next: "Name a new folder with --output PATH.")
        }
        let request = request(for: words)
        let job = try ExportJob(request, format: format, search: JournalSearch(journal()))
        guard job.count > 0 || request.isForEverything else {
            Console.tell("No entries match, so nothing was written.")
            return .negative
        }
        guard let path else {
            try job.write(to: .standardOutput)
            return .done
        }
        try ProgressBar.during { try job.write(toPath: path, replacing: options.isForced, progress: $0.update) }
        try show(
            json: ["exported": .integer(job.count), "path": .string(path)],
            or: "Wrote \(job.count.counting("entry", "entries")) to \(path).")
        return .done
    }

    private func importOptions() throws -> ImportOptions {
        guard let zone = options.timeZone.map(Zone.init(name:)) ?? clock.zone else {
            throw Problem(
                "There is no time zone \"\(options.timeZone ?? "")\".",
                next: "Give a name such as Europe/Vienna, or an offset such as +09:00.")
        }
        var result = ImportOptions(zone: zone, environment: environment, thisYear: clock.today.year)
        result.format = options.format.flatMap(ImportFormat.init)
        (result.dateOrder, result.table, result.encoding) = (options.dateOrder, options.table, options.encoding)
        (result.titleField, result.textField, result.dateField) = (
            options.titleField, options.textField, options.dateField
        )
        return result
    }
}
