import DaybookModel
import DaybookSystem
import DaybookText

/// Markdown, Org, wiki and plain text: a folder of notes, one note, or one file with a heading for each date.
struct NotesReader: EntryReader {
    let format: ImportFormat = .markdown
    let folder: NoteFolder
    let isFolder: Bool
    /// The files are Org, whatever they are called.
    var isOrg: Bool = false

    var formatName: String {
        if folder.settings.isLogseq { return "Logseq graph" }
        if folder.settings.isObsidian { return "Obsidian vault" }
        if isOrg || (!folder.notes.isEmpty && folder.notes.allSatisfy { $0.suffix == "org" }) { return "Org" }
        return isFolder ? "folder of notes" : "Markdown or text"
    }

    func read(into run: ImportRun) throws {
        try run.read(folder.notes) { file, stream in try read(file, from: stream, into: run) }
        for file in folder.templates { run.remarks.count(.templates, example: file.path) }
        run.remarks.countSkipped(folder.others.filter { run.files?.wasAskedFor($0) != true })
    }

    private func read(_ file: InputFile, from stream: TextStream, into run: ImportRun) throws {
        run.origin = folder.settings.origin(of: file)
        run.linkingNote = file
        guard let start = try start(of: stream, in: file) else {
            return run.remarks.count(.encryptedText, example: file.path)
        }
        if !folder.settings.isLogseqPage(file) && (isOrg || OrgFile.recognises(file, head: start)) {
            var org = try OrgFile(file: file, name: NoteName(file), stream: stream, run: run)
            return try org.read()
        }
        if let dialect = WikiPage.Dialect(of: file, head: start) {
            let page = try WikiPage(stream, dialect: dialect, isDatedByName: NoteName(file).isDaily)
            guard !page.isIndex else { return run.remarks.count(.otherFiles, example: file.path) }
            return try read(file, frontMatter: page.frontMatter, text: page.markdown, into: run)
        }
        let frontMatter = try FrontMatter(from: stream)
        if frontMatter.isBroken { run.remarks.count(.brokenFrontMatter, example: stream.place(line: 1)) }
        guard !frontMatter.isBroken, ExportedNote.recognises(frontMatter) else {
            return try read(file, frontMatter: frontMatter, text: stream, into: run)
        }
        // It lists its own files.
        run.linkingNote = nil
        let firstLine = stream.line
        // The export wrote LF, so another program has converted every line of this file.
        let text = try start.starts(with: "---\r\n".utf8) ? stream.rest().withUnixLineEnds : stream.rest()
        try run.add(at: file.name, line: firstLine) {
            try ExportedNote.record(frontMatter, text: text, file: file, run: run)
        }
    }

    private func read(_ file: InputFile, frontMatter: FrontMatter, text: TextStream, into run: ImportRun) throws {
        let name = NoteName(file, in: folder.settings, dates: run.dates)
        let head = try text.peek(TextStream.longestPiece)
        if isFolder && name.date == nil && frontMatter.fields.isEmpty && Self.isJrnl(file, head: head) {
            return try JrnlReader(files: []).read(text, day: nil, into: run)
        }
        if let headings = try headings(of: file, name: name, frontMatter: frontMatter, head: head) {
            var sections = try DatedSections(
                file: file, frontMatter: frontMatter, headings: headings, stream: text, run: run)
            return try sections.read()
        }
        let firstLine = text.line
        let note = Note(file: file, name: name, frontMatter: frontMatter, text: try text.rest().withUnixLineEnds)
        try run.add(at: file.name, line: firstLine) {
            let record = try note.record(in: folder.settings, run: run)
            if record?.isDatedByFile == true,
                try HeadingSurvey.of(head.prefix(4096), in: Period(year: 2000))?.hasSeveral == true
            {
                run.remarks.count(.headingsWithoutYear, example: file.path)
            }
            return record
        }
    }

    /// Nil for a note that an editor has encrypted, which is no reason to refuse the others in its folder.
    private func start(of stream: TextStream, in file: InputFile) throws -> ArraySlice<UInt8>? {
        let start: ArraySlice<UInt8>
        do {
            start = try stream.peek(4096)
        } catch {
            guard isFolder, try Self.isEncrypted(file.head(64)) else { throw error }
            return nil
        }
        // UTF-16 without its byte-order mark can be valid UTF-8, with a zero beside each letter.
        guard !start.prefix(4).contains(0) else { throw ImportError.binary(file: file.name) }
        return isFolder && Self.isEncrypted(start) ? nil : start
    }

    private static func isEncrypted(_ head: some Sequence<UInt8>) -> Bool {
        ["VimCrypt~", "-----BEGIN PGP MESSAGE"].contains { head.starts(with: $0.utf8) }
    }

    /// jrnl 1 wrote no brackets, and a Markdown note may well open with a time.
    private static func isJrnl(_ file: InputFile, head: ArraySlice<UInt8>) -> Bool {
        let layout = JrnlHeader.layout(ofFirstLine: head.firstLine)
        return layout == .bracketed || (layout == .bare && ["txt", "text"].contains(file.suffix))
    }

    /// Nil for a file that is one note, whatever dates it mentions.
    private func headings(of file: InputFile, name: NoteName, frontMatter: FrontMatter, head: ArraySlice<UInt8>)
        throws -> DateHeadings?
    {
        guard !(isFolder && name.date != nil), !folder.settings.isLogseqPage(file) else { return nil }
        let above = Period.above(file)
        let hasOwnDate = name.date != nil || frontMatter.hasDate
        // A month's file has several days, whenever it was created.
        let isPeriod = above.narrowed(byName: file.stem, allowsLabel: false) != nil
        // Plugins stamp every note with its creation, which says nothing of the days that a log goes on to hold.
        let isOnlyStamped = frontMatter.value("date") == nil
        let needsHeadings = isFolder && hasOwnDate && !isPeriod
        guard !needsHeadings || isOnlyStamped else { return nil }
        let period = frontMatter.period(within: above.narrowed(toFile: file.stem))
        guard let found = try HeadingSurvey.of(head, in: period) else { return nil }
        guard !needsHeadings || (found.style == .markdown && found.hasSeveral) else { return nil }
        if case .own = found.style, hasOwnDate && !isPeriod && name.date != nil { return nil }
        // Text from a pipe has no file time to fall back on.
        let isMention = found.followsProse && file.modified != nil
        let isSplit = found.hasSeveral || !((hasOwnDate && !isPeriod) || isMention)
        return isSplit ? DateHeadings(style: found.style, period: period) : nil
    }
}

extension ArraySlice<UInt8> {
    /// The start of the first line that is not blank.
    var firstLine: String { String(utf8: drop { $0 <= 0x20 }.prefix(1000).prefix { $0 != 0x0A && $0 != 0x0D }) }
}
