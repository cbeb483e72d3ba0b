import DaybookFormats
import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookTransfer
import DaybookViewModels
import Terminal

extension Context {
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
}
