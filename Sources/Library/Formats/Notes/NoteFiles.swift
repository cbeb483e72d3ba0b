import DaybookModel
import DaybookSystem

/// What one file of a followed folder holds.
package struct NoteFile {
    package struct Record {
        package let record: ImportRecord
        /// The line of its heading, or the line after the front matter, from 1.
        package let firstLine: Int
    }

    /// The whole file, decoded, with its line ends as they are.
    package let text: String
    package let records: [Record]
    package let remarks: [ImportRemark]
}

/// Reads the files of a vault, a graph or a folder of notes one at a time, into the records that importing the whole
/// folder gives. One file of notes or of jrnl's text counts as a folder with only that file.
package final class NoteFiles {
    /// The files that say which notes count and how they are dated.
    package static let settingsPaths: [String] = NoteSettings.paths
    /// Other programs fill them, and no note is looked for there.
    package static let skippedFolders: [String] = ["__MACOSX", "node_modules"]

    private let root: String
    private let isFolder: Bool
    private let paths: [String]
    private let options: ImportOptions
    private let settings: NoteSettings
    private lazy var dates: DateResolver = DateResolver(order: options.dateOrder, thisYear: options.thisYear) {
        [unowned self] survey in
        for file in paths.compactMap({ try? file(at: $0) }) where counts(file) && file.size <= Limits.followedFileBytes
        {
            let run = ImportRun(options: options, dates: survey, progress: { _ in }, receive: { _ in })
            try? reader(for: file).read(into: run)
            if survey.isSettled { return }
        }
    }

    /// `paths` are all the folder's files, relative to it. They are read only if a date's order is in doubt.
    package init(root: String, isFolder: Bool, paths: [String], options: ImportOptions) {
        self.root = root
        self.isFolder = isFolder
        self.paths = paths
        var tolerant = options
        tolerant.keepsNotesInDoubt = true
        self.options = tolerant
        settings = isFolder ? NoteSettings(folder: root) : NoteSettings()
    }

    /// From a file's name alone. It allocates nothing, since it runs for every file before every search.
    package static func mayBeNote(named name: UnsafeBufferPointer<UInt8>) -> Bool {
        guard let dot = name.lastIndex(of: UInt8(ascii: ".")) else { return name.contains { $0.isASCIIDigit } }
        let suffix = name[(dot + 1)...]
        return dot > 0 && NoteFolder.suffixes.contains { suffix.elementsEqual($0.utf8) { $0 | 0x20 == $1 } }
    }

    /// Throws for a broken file. A template, an empty note and a file that is no note have no records.
    package func read(_ path: String) throws -> NoteFile {
        let file = try file(at: path)
        guard counts(file) else { return NoteFile(text: "", records: [], remarks: remarks(onSkipping: file)) }
        guard file.size <= Limits.followedFileBytes else { throw ImportError.tooLargeToFollow(file: file.name) }
        // Read once, so that the text and the records agree even while an editor saves the file.
        let held = try file.heldInMemory()
        var records: [NoteFile.Record] = []
        let run = ImportRun(options: options, dates: dates, progress: { _ in }, receive: { _ in })
        let origin = settings.origin(of: file)
        run.didAdd = { added, line in
            // Whatever the file says of itself, this is where it lies.
            var record = added
            (record.entry.origin.path, record.entry.origin.isExcluded) = (origin.path, origin.isExcluded)
            records.append(NoteFile.Record(record: record, firstLine: line))
        }
        try reader(for: held).read(into: run)
        let text = try held.text(encoding: options.encoding).take(limit: .max) { _ in true }
        return NoteFile(text: String(utf8: text), records: records, remarks: run.remarks.all)
    }

    /// As an import's report calls the folder, or the one file.
    package var formatName: String {
        let folder = NotesReader(folder: NoteFolder(settings: settings), isFolder: isFolder)
        return (isFolder ? nil : try? reader(for: file(at: "")).formatName) ?? folder.formatName
    }

    /// How the dates of the files that were read so far were understood.
    package var remarksOnDates: [ImportRemark] { dates.remarks }

    private func remarks(onSkipping file: InputFile) -> [ImportRemark] {
        let role = settings.role(of: file)
        return role == .hidden
            ? [] : [.tally(role == .template ? .templates : .otherFiles, count: 1, examples: [file.path])]
    }

    private func file(at path: String) throws -> InputFile {
        let diskPath = !isFolder ? root : root.closes(with: "/") ? root + path : root + "/" + path
        guard let status = FileSystem.status(of: diskPath) else {
            // Opening it names the cause.
            _ = try File(reading: diskPath)
            throw ImportError.unknownFormat(file: diskPath)
        }
        // Reading a named pipe would never end.
        guard status.isRegularFile else { throw ImportError.binary(file: diskPath) }
        return InputFile(onDisk: diskPath, path: isFolder ? path : FileSystem.name(of: root), status: status)
    }

    private func counts(_ file: InputFile) -> Bool {
        !isFolder || settings.role(of: file) == .note
    }

    private func reader(for file: InputFile) throws -> any EntryReader {
        let detector = Detector(options: options)
        guard isFolder else { return try detector.reader(forText: file) }
        if !settings.isObsidian && !settings.isLogseq && JrnlReader.day(of: file) != nil,
            try detector.opensLikeJrnl(file)
        {
            return JrnlReader(
                files: [file], settings: JrnlSettings(forJournalAt: root, environment: options.environment),
                isFolder: true)
        }
        return NotesReader(folder: NoteFolder(single: file, settings: settings), isFolder: true)
    }
}
