import DaybookModel
import DaybookSystem
import DaybookText

extension Detector {
    /// For the files of a folder or an archive.
    func reader(forFolder files: [InputFile], named name: String) throws -> any EntryReader {
        let visible = files.filter { !$0.isHidden }
        let folder = NoteFolder(files)
        let notes = NotesReader(folder: folder, isFolder: true)
        if options.format == .markdown
            || (options.format == nil && (folder.settings.isObsidian || folder.settings.isLogseq))
        {
            return notes
        }
        if let foreign = visible.lazy.compactMap(ForeignFormat.init(member:)).first { throw foreign.refusal(of: name) }

        // Attachments may be in any format, so other files speak for the folder only where there are few notes.
        let isMostlyMarkdown = folder.notes.count { $0.suffix != "txt" } > 2
        let journals = try visible.filter { $0.suffix == "json" && !isMostlyMarkdown }.prefix(100).filter { file in
            let shape = try? JSONShape(of: file, options: options)
            if let foreign = shape?.foreign { throw foreign.refusal(of: name) }
            return shape?.isDayOne == true || (shape == nil && Self.startsLikeDayOne(file))
        }
        if !journals.isEmpty { return DayOneReader(files: journals) }

        let days = visible.filter { JrnlReader.day(of: $0) != nil }
        if try days.prefix(5).contains(where: { try options.format == .jrnl || opensLikeJrnl($0) }) {
            return JrnlReader(
                files: days, leftBehind: visible.filter { JrnlReader.day(of: $0) == nil },
                settings: JrnlSettings(forJournalAt: name, environment: options.environment), isFolder: true)
        }
        let data = folder.others.filter {
            ["json", "jsonl", "csv", "tsv", "sqlite", "store", "db", "journal"].contains($0.suffix)
        }
        if visible.count == 1 && (folder.notes.isEmpty || visible[0].name == name) {
            return try reader(for: visible[0], siblings: files)
        }
        if options.format == nil {
            for file in (folder.notes.isEmpty ? folder.others : folder.notes).prefix(5) {
                guard let head = try? file.head(Self.headBytes) else { continue }
                if let foreign = ForeignFormat(text: head[...], of: file) { throw foreign.refusal(of: name) }
            }
            if !folder.notes.isEmpty { return notes }
        }
        if data.count == 1 { return try reader(for: data[0], siblings: files) }
        throw ImportError.nothingToRead(folder: name, dataFile: data.first?.path)
    }

    func opensLikeJrnl(_ file: InputFile) throws -> Bool {
        let first = try file.text(encoding: options.encoding).peek(1000).firstLine
        return JrnlHeader.layout(ofFirstLine: first) != nil || JrnlHeader.resembles(first)
    }

    /// One of several journals that is broken must stop the import, not be left out of it.
    private static func startsLikeDayOne(_ file: InputFile) -> Bool {
        (try? file.head(200)).map { String(utf8: $0).has(anyOf: ["\"entries\"", "\"metadata\""]) } ?? true
    }
}
