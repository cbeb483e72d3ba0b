import DaybookFormats
import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem

/// Writes the entries that a search finds, oldest first.
package struct ExportJob {
    /// A browser labours over a page that holds more than this of pictures.
    private static let mostBytesInsidePage: Int = 100 << 20

    private let search: JournalSearch
    private let request: SearchRequest
    private let format: ExportFormat
    private let title: String?
    private let ids: [Int]
    private let files: FileExporter

    package init(
        _ request: SearchRequest, format: ExportFormat, title: String? = nil, search: JournalSearch,
        environment: [String: String] = [:]
    ) throws {
        var oldestFirst = request
        oldestFirst.sort = .oldest
        self.format = format
        self.title = title
        self.search = search
        self.request = oldestFirst
        ids = try search.ids(oldestFirst)
        files = FileExporter(journal: search.journal, environment: environment)
    }

    package var count: Int { ids.count }

    /// The names of the files, or for a page the pictures, that were not to be had.
    package var filesLeftOut: [String] { files.leftOut }

    /// Those of the entries that are exported.
    package func attachedFiles() throws -> [AttachedFile] {
        guard FileSystem.mayExist(search.journal.files.folder) else { return [] }
        var attached: [AttachedFile] = []
        try (search.searchOfOtherPart(for: request) ?? search).journal.forEach(of: ids) { attached += $0.files }
        return attached
    }

    package func write(to file: File, progress: ProgressHandler = { _, _ in }) throws {
        let output = file.isTerminal ? BufferedOutput { try file.write(TerminalMask.masked($0)) } : BufferedOutput(file)
        try write(with: format.writer(to: output, title: title, query: query, files: files), progress: progress)
    }

    /// The file or folder appears whole or not at all. Returns the folder of a page's pictures, if it needs one.
    @discardableResult
    package func write(toPath path: String, replacing: Bool, progress: ProgressHandler = { _, _ in }) throws -> String?
    {
        try search.journal.refuseAsOutput(path)
        if let found = FileSystem.status(of: path), !found.isFolder && !found.isRegularFile {
            try write(to: File(writing: path), progress: progress)
            return nil
        }
        let pictureBytes = format == .html ? try attachedFiles().filter(\.isPicture).reduce(0) { $0 + $1.bytes } : 0
        let pictureFolder = pictureBytes > Self.mostBytesInsidePage ? path + ".pictures" : nil
        try Staging.publish(at: path, replacing: replacing) { staged in
            if format.isFolder {
                try FileSystem.createFolder(staged)
                try write(with: format.writer(inFolder: staged, files: files), progress: progress)
            } else {
                let file = try File(creating: staged)
                try writing(picturesTo: pictureFolder, replacing: replacing) { try write(to: file, progress: progress) }
                try file.sync()
            }
        }
        return pictureFolder
    }

    private func writing(picturesTo folder: String?, replacing: Bool, _ writePage: () throws -> Void) throws {
        guard let folder else { return try writePage() }
        guard replacing || !FileSystem.mayExist(folder) else { throw SystemError.alreadyExists(path: folder) }
        let staging = try StagingFolder(in: FileSystem.folder(of: folder))
        let staged = staging.path + "/pictures"
        try FileSystem.createFolder(staged)
        files.pictureFolder = (staged, FileSystem.name(of: folder))
        try writePage()
        try FileSystem.remove(folder)
        try withExtendedLifetime(staging) { try FileSystem.move(staged, to: folder) }
    }

    /// In the user's own words. Nil if everything is exported.
    private var query: String? {
        request.isForEverything ? nil : [request.query, request.contains].compactMap { $0 }.joined(separator: " ")
    }

    private func write(with writer: any EntryWriter, progress: ProgressHandler) throws {
        var done = 0
        func advance(past entry: Entry) {
            done += 1
            if done % 256 == 0 || !entry.files.isEmpty { progress("Exporting", Double(done) / Double(ids.count)) }
        }
        if format.marksMatches && !request.isForEverything {
            _ = try search.forEachRow(request, widening: false) { row in
                try writer.write(row.entry, titleMatches: row.titleMatches, bodyMatches: row.bodyMatches)
                advance(past: row.entry)
            }
        } else {
            try (search.searchOfOtherPart(for: request) ?? search).journal.forEach(of: ids) { entry in
                try writer.write(entry)
                advance(past: entry)
            }
        }
        try writer.finish()
    }
}
