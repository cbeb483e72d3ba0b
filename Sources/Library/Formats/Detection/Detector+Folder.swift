import DaybookModel
import DaybookSystem
import DaybookText

extension Detector {
    /// So many files of a kind are looked into.
    private static let mostSamples: Int = 5
    private static let dataSuffixes: Set<String> = [
        "json", "jsonl", "csv", "tsv", "sqlite", "store", "db", "journal", "diary",
    ]

    /// For the files of a folder or an archive.
    func reader(forFolder files: [InputFile], named name: String) throws -> any EntryReader {
        members = files
        let visible = files.filter { !$0.isHidden }
        let readable = visible.filter { !$0.isBrokenLink }
        if let app = options.format?.appReader, readable.count > 1 { return app.init(files: readable) }
        let folder = NoteFolder(files)
        let notes = NotesReader(folder: folder, isFolder: true, isOrg: options.format == .org)
        let isVault = folder.settings.isObsidian || folder.settings.isLogseq
        if options.format == .markdown || options.format == .org || (options.format == nil && isVault) { return notes }
        if let foreign = visible.lazy.compactMap(ForeignFormat.init(member:)).first { throw foreign.refusal(of: name) }
        if options.format == nil, let app = try app(among: readable, folder: folder)?.appReader {
            return ExportAmongNotes(export: app.init(files: readable), notes: folder.notes)
        }
        if !isMostlyMarkdown(folder), let reader = reader(forJSONAmong: readable) {
            return ExportAmongNotes(export: reader, notes: folder.notes)
        }

        let days = readable.filter { JrnlReader.day(of: $0) != nil }
        if try days.prefix(Self.mostSamples).contains(where: { try options.format == .jrnl || opensLikeJrnl($0) }) {
            return JrnlReader(
                files: days, leftBehind: visible.filter { $0.isBrokenLink || JrnlReader.day(of: $0) == nil },
                settings: JrnlSettings(forJournalAt: name, environment: options.environment), isFolder: true)
        }
        if readable.count == 1 && (folder.notes.isEmpty || readable[0].name == name) {
            return try reader(for: readable[0], siblings: files)
        }
        if options.format == nil && !folder.notes.isEmpty { return notes }
        if let sealed = folder.others.first(where: { $0.suffix == DiaroReader.encryptedSuffix }) {
            throw ImportError.encryptedExport(.diaro).at(sealed.name)
        }
        let data = folder.others.filter { Self.dataSuffixes.contains($0.suffix) }
        if data.count == 1 { return try reader(for: data[0], siblings: files) }
        for file in folder.others.prefix(Self.mostSamples) {
            guard let head = try? file.head(Self.headBytes) else { continue }
            if let foreign = ForeignFormat(text: head[...], of: file) { throw foreign.refusal(of: name) }
        }
        throw ImportError.nothingToRead(folder: name, dataFile: data.first?.path)
    }

    func opensLikeJrnl(_ file: InputFile) throws -> Bool {
        let first = try file.text(encoding: options.encoding).peek(1000).firstLine
        return JrnlHeader.layout(ofFirstLine: first) != nil || JrnlHeader.resembles(first)
    }

    /// Attachments may be in any format, so other files speak for the folder only where there are few notes.
    private func isMostlyMarkdown(_ folder: NoteFolder) -> Bool {
        folder.notes.count { $0.suffix != "txt" } > 2
    }

    private func app(among files: [InputFile], folder: NoteFolder) throws -> ImportFormat? {
        if try files.lazy.filter(JoplinReader.mayBeItem).prefix(Self.mostSamples).contains(
            where: JoplinReader.recognises)
        {
            return .joplin
        }
        if try BearReader.recognises(files) { return .bear }
        guard !isMostlyMarkdown(folder) else { return nil }
        if let named = files.lazy.compactMap(ImportFormat.init(member:)).first { return named }
        let months = files.filter(RedNotebookReader.isMonth)
        let pages = folder.notes.isEmpty ? files.filter { $0.suffix == "html" || $0.suffix == "xml" } : []
        for file in months.prefix(Self.mostSamples) + pages.prefix(Self.mostSamples) {
            if let app = try ImportFormat(text: file.head(Self.headBytes)[...], of: file) { return app }
        }
        return nil
    }

    private func reader(forJSONAmong files: [InputFile]) -> (any EntryReader)? {
        var journals: [InputFile] = []
        for file in files.filter({ $0.suffix == "json" }).prefix(100) {
            let shape = try? JSONShape(of: file, options: options)
            if options.format == nil, let app = shape?.app?.appReader { return app.init(files: files) }
            if shape?.isDayOne ?? Self.startsLikeDayOne(file) { journals.append(file) }
        }
        return journals.isEmpty ? nil : DayOneReader(files: journals)
    }

    /// One of several journals that is broken must stop the import, not be left out of it.
    private static func startsLikeDayOne(_ file: InputFile) -> Bool {
        (try? file.head(200)).map { String(utf8: $0).has(anyOf: ["\"entries\"", "\"metadata\""]) } ?? true
    }
}
