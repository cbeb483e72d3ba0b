import DaybookFormats
import DaybookSearch
import DaybookStore
import DaybookSystem

/// Writes the entries that a search finds, oldest first.
package struct ExportJob {
    private let journal: Journal
    private let format: ExportFormat
    private let ids: [Int]

    package init(_ request: SearchRequest, format: ExportFormat, search: JournalSearch) throws {
        var oldestFirst = request
        oldestFirst.sort = .oldest
        self.format = format
        journal = search.journal
        ids = try search.ids(oldestFirst)
    }

    package var count: Int { ids.count }

    package func write(to file: File, progress: ProgressHandler = { _, _ in }) throws {
        try write(with: format.writer(to: BufferedOutput(file)), progress: progress)
    }

    /// The file or folder appears whole or not at all.
    package func write(toPath path: String, replacing: Bool, progress: ProgressHandler = { _, _ in }) throws {
        if let found = FileSystem.status(of: path) {
            guard found.identity != FileSystem.status(of: journal.path)?.identity else {
                throw Problem("\(path) is the journal itself.", next: "Choose another name for the export.")
            }
            if !found.isFolder && !found.isRegularFile { return try write(to: File(writing: path), progress: progress) }
        }
        try Staging.publish(at: path, replacing: replacing) { staged in
            if format.isFolder {
                try FileSystem.createFolder(staged)
                try write(with: format.writer(inFolder: staged), progress: progress)
            } else {
                let file = try File(creating: staged)
                try write(to: file, progress: progress)
                try file.sync()
            }
        }
    }

    private func write(with writer: any EntryWriter, progress: ProgressHandler) throws {
        var done = 0
        try journal.forEach(of: ids) { entry in
            try writer.write(entry)
            done += 1
            if done % 256 == 0 { progress("Exporting", Double(done) / Double(ids.count)) }
        }
        try writer.finish()
    }
}
