import DaybookFolders
import DaybookFormats
import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookTransfer
import DaybookViewModels

extension Context {
    func exportEntries() throws -> Outcome {
        let path = options.output == "-" ? nil : options.output
        let format = try options.format.flatMap(ExportFormat.init(rawValue:)) ?? ExportFormat(forOutput: path ?? "")
        guard path != nil || !format.isFolder else { throw ExportError.needsFolder(format) }
        let request = request(for: words)
        let search = try journalSearch()
        let job = try ExportJob(
            request, format: format, title: options.title ?? path.flatMap(Self.stem), search: search,
            environment: environment)
        guard job.count > 0 || request.isForEverything else {
            Console.tell("No entries match, so nothing was written.")
            return .negative
        }
        if search.journal.keys.isEncrypted { Console.tell("The export is not encrypted.") }
        if ![.markdown, .html].contains(format), try !job.attachedFiles().isEmpty {
            Console.tell("This format does not hold the attached files. The format markdown does.")
        }
        defer { tellOfFiles(leftOutOf: job, as: format) }
        guard let path else {
            try job.write(to: .standardOutput)
            return .done
        }
        let follower = FolderFollower(journal: search.journal, environment: environment)
        try follower.refuseAsOutput(path, isFolderOfNotes: format.isFolder)
        let pictures = try ProgressBar.during {
            try job.write(toPath: path, replacing: options.isForced, progress: $0.update)
        }
        if let pictures { Console.tell("The pictures are too many for one file. Keep \(pictures) beside the page.") }
        try show(
            json: ["exported": .integer(job.count), "path": .string(path)],
            or: "Wrote \(job.count.counting("entry", "entries")) to \(path).")
        return .done
    }

    private func tellOfFiles(leftOutOf job: ExportJob, as format: ExportFormat) {
        guard !job.filesLeftOut.isEmpty else { return }
        let examples = job.filesLeftOut.prefix(3).joined(separator: "; ")
        Console.tell(
            "Only named, since they are waiting, missing or cannot be read: \(job.filesLeftOut.count.counting("file")) (\(examples))."
                + (format == .html ? " A page shows HEIC and TIFF only if imagemagick is installed." : ""))
    }

    /// "Diary" for "out/Diary.html". Nil for a name without a suffix, such as "/dev/stdout".
    private static func stem(of path: String) -> String? {
        let name = FileSystem.name(of: path)
        return name.dropFirst().lastIndex(of: ".").map { String(name[..<$0]) }
    }
}
