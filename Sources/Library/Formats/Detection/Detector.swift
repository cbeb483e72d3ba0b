import DaybookEncryption
import DaybookModel
import DaybookSQLite
import DaybookSystem
import DaybookText

/// Chooses the reader for a source. Content decides; a file's name only settles what its content leaves open.
final class Detector {
    static let headBytes: Int = 1 << 16

    let options: ImportOptions
    /// Those that it has opened.
    private(set) var archives: [Archive] = []
    /// The files of the folder or the archive that holds the entries.
    var members: [InputFile] = []
    /// Nil unless the source is a folder.
    private(set) var folder: String?

    init(options: ImportOptions) {
        self.options = options
    }

    func reader(forPath path: String) throws -> any EntryReader {
        try options.encoding.map(TextDecoder.check)
        if path != "-", let status = FileSystem.status(of: path) {
            if status.isFolder {
                folder = path
                return try reader(forFolder: InputFile.all(inFolder: path, skipping: options.skippedPaths), named: path)
            }
            if status.isRegularFile {
                return try reader(for: InputFile(onDisk: path, path: FileSystem.name(of: path), status: status))
            }
        }
        let pipe = path == "-" ? File.standardInput : try File(reading: path)
        let spool = try Spool({ try pipe.read(upTo: InputFile.chunkBytes) }, options: options)
        return try reader(for: InputFile(name: pipe.name, path: "", size: spool.size, modified: nil, open: spool.open))
    }

    /// `siblings` is nil for a file that was named itself, and not found in a folder or archive.
    func reader(for file: InputFile, siblings: [InputFile]? = nil) throws -> any EntryReader {
        let head = try file.head(512)
        if head.starts(with: "SQLite format 3\0".utf8) {
            return try reader(forDatabase: file, head: head, siblings: siblings)
        }
        if head.starts(with: Salt.mark) && InputFile.isBinary(head) {
            return try JournalMarker(file, isNamedItself: siblings == nil)
        }
        if Archive.recognises(head) {
            guard siblings == nil || file.diskPath != nil else {
                throw ImportError.nestedArchive(file: file.name)
            }
            let archive = try Archive(file, options: options)
            archives.append(archive)
            return try reader(forFolder: archive.members(), named: file.name)
        }
        if file.suffix == DiaroReader.encryptedSuffix { throw ImportError.encryptedExport(.diaro).at(file.name) }
        if let foreign = ForeignFormat(signature: head, of: file) { throw foreign.refusal(of: file.name) }
        if let version = EncryptedJrnl.version(ofFileStarting: head, size: file.size),
            version != .v1 || (options.encoding == nil && [nil, .jrnl].contains(options.format))
        {
            return try reader(forEncryptedJrnl: file)
        }
        if options.format == nil && options.encoding == nil && InputFile.isBinary(head) {
            throw ImportError.binary(file: file.name)
        }
        return try reader(forText: file)
    }

    /// The text never reaches a disk.
    private func reader(forEncryptedJrnl file: InputFile) throws -> any EntryReader {
        let bytes = try file.head(Limits.unpackedFileBytes)
        let text = try EncryptedJrnl.decrypt(bytes, name: file.name, passphrases: options.passphrases)
        return JrnlReader(
            files: [file.holding([text])],
            settings: JrnlSettings(forJournalAt: file.diskPath, environment: options.environment))
    }

    func reader(forText file: InputFile) throws -> any EntryReader {
        let head = try file.text(encoding: options.encoding).peek(Self.headBytes)
        let format = try options.format ?? format(of: file, head: head)
        if let app = format.appReader { return app.init(files: [file]) }
        switch format {
        case .jsonl, .json, .dayone, .realm:
            return try reader(forJSON: file)
        case .jrnl:
            if head.firstLine.opens(with: "{") { return try reader(forJSON: file) }
            return JrnlReader(
                files: [file], settings: JrnlSettings(forJournalAt: file.diskPath, environment: options.environment))
        case .markdown, .org:
            return NotesReader(folder: NoteFolder(single: file), isFolder: false, isOrg: format == .org)
        case .csv:
            guard let layout = CSVLayout(head: head, dateField: options.dateField) else {
                throw ImportError.noHeaderRow(file: file.name)
            }
            return CSVReader(file: file, layout: layout)
        default:
            throw ImportError.notInFormat(format, source: file.name)
        }
    }

    private func format(of file: InputFile, head: ArraySlice<UInt8>) throws -> ImportFormat {
        let first = head.firstLine
        let isMarkdown = ["md", "markdown"].contains(file.suffix)
        let opening = String(utf8: head.lazy.filter { $0 > 0x20 }.prefix(2))
        if opening.isEmpty && head.count < Self.headBytes { return .jsonl }
        if let app = try ImportFormat(text: head, of: file) { return app }
        if !isMarkdown && ["{\"", "{}", "[{", "[]"].contains(opening) { return .json }
        if ["json", "jsonl", "ndjson"].contains(file.suffix) { return .json }
        if ["csv", "tsv"].contains(file.suffix) { return .csv }
        if OrgFile.recognises(file, head: head) { return .org }
        if WikiPage.Dialect(of: file, head: head) != nil { return .markdown }
        if let foreign = ForeignFormat(text: head, of: file) { throw foreign.refusal(of: file.name) }
        if JrnlHeader.layout(ofFirstLine: first) != nil { return .jrnl }
        if first.opens(with: "["),
            let pattern = JrnlSettings(forJournalAt: file.diskPath, environment: options.environment).pattern,
            JrnlHeader.layout(ofFirstLine: first, format: pattern) != nil
        {
            return .jrnl
        }
        if isMarkdown || ["---", "+++"].contains(first.trimmed) { return .markdown }
        // Day One's plain text parts "Date:" from its value by a tab, and so passes for a table.
        if first.has(":\t"), DatedLine(first, in: Period())?.labelNamesDate == true { return .markdown }
        let table = CSVLayout(head: head, dateField: options.dateField)
        if let table, table.knownNames > 1, table.fitsFirstRow || table.knownNames * 2 >= table.columns.count {
            return .csv
        }
        if let found = try HeadingSurvey.of(head, in: Period()), [.markdown, .plain].contains(found.style) {
            return .markdown
        }
        let lines = head.split(separator: 0x0A).prefix(20).map(\.firstLine)
        if NoteName(file).date == nil
            && (JrnlHeader.resembles(first) || lines.contains { JrnlHeader($0, layout: .bracketed) != nil })
        {
            return .jrnl
        }
        if let table, table.fitsFirstRow, table.knownNames > 0 || table.separator == 0x09 || file.suffix.isEmpty {
            return .csv
        }
        if try NoteFolder.suffixes.contains(file.suffix) || NoteName(file).date != nil
            || HeadingSurvey.of(head, in: Period()) != nil
        {
            return .markdown
        }
        throw ImportError.unknownFormat(file: file.name)
    }

    private func reader(forDatabase file: InputFile, head: [UInt8], siblings: [InputFile]?) throws -> any EntryReader {
        if JournalMark.isIn(header: head) {
            return try JournalMarker(file, isNamedItself: siblings == nil)
        }
        var sideFiles: [String: InputFile] = [:]
        for ending in ["-wal", "-journal"] {
            sideFiles[ending] =
                siblings?.first { $0.path == file.path + ending }
                ?? file.diskPath.flatMap { path in
                    FileSystem.status(of: path + ending).map { InputFile(onDisk: path + ending, path: "", status: $0) }
                }
        }
        let copy = try StoreCopy(of: file, sideFiles: sideFiles, options: options)
        // A young journal may have its mark only in the log.
        let isMarked =
            try copy.reading { try copy.database.integer("PRAGMA application_id") } == JournalMark.applicationID
        // A journal that was dumped and loaded again has lost its mark.
        if try isMarked || Set(copy.tableNames()).isSuperset(of: ["entries", "history", "provenance", "purged"]) {
            return try JournalMarker(file, isNamedItself: siblings == nil)
        }
        if DiariumBackupReader.recognises(tables: try copy.tableNames()) {
            return DiariumBackupReader(file: file, copy: copy)
        }
        if let foreign = ForeignFormat(tables: try copy.tableNames()) { throw foreign.refusal(of: file.name) }
        return CoreDataReader(file: file, copy: copy)
    }
}

/// Stands for another Daybook journal, which the store merges from its path.
private struct JournalMarker: EntryReader {
    let format: ImportFormat = .daybook
    let formatName: String = "Daybook journal"
    private let needsPath: ImportError

    init(_ file: InputFile, isNamedItself: Bool) throws {
        needsPath = ImportError.journalNeedsPath(file: file.name)
        guard isNamedItself, file.diskPath != nil else { throw needsPath }
    }

    func read(into run: ImportRun) throws {
        throw needsPath
    }
}
