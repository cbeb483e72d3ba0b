import DaybookModel
import DaybookText

/// A file that holds an entry under each heading that has a date.
struct DatedSections {
    private struct Section {
        var start: DateHeadings.Start
        let line: Int
    }

    private let file: InputFile
    private let stream: TextStream
    private let run: ImportRun
    private let tags: [String]
    /// The keys that the file had as one note. Its first entry takes that note's place.
    private var formerKeys: [String]
    /// For the first entry.
    private var metadata: JSONObject
    private var headings: DateHeadings
    private var current: Section?
    private var body: LineBuffer = LineBuffer()
    /// Lines that are held back until it is clear whether they close the entry or belong to its text.
    private var held: LineBuffer?

    init(file: InputFile, frontMatter: FrontMatter, headings: DateHeadings, stream: TextStream, run: ImportRun) {
        var fields = frontMatter
        self.file = file
        self.headings = headings
        self.stream = stream
        self.run = run
        let ownDays = frontMatter.dateTexts.compactMap { run.dates.plainDate($0)?.day }
        formerKeys = ([nil] + ownDays).map { PathKey.note(file.formerPath ?? file.path, day: $0) }
        tags = fields.takeTags().asTags
        metadata = fields.metadata
    }

    mutating func read() throws {
        while let line = try stream.nextLine() {
            if let start = headings.start(in: line) {
                if current == nil && !body.text.isEmpty { run.notes.count(.textBeforeFirstDate, example: file.name) }
                try finishEntry()
                current = Section(start: start, line: stream.line - 1)
                held = nil
            } else if current?.line == stream.line - 2 && isUnderline(line) {
                makeTitleOfText()
            } else if current == nil, metadata["heading"] == nil, !headings.isBetweenEntries(line),
                let title = Heading(line)
            {
                metadata["heading"] = .string(title.text)
            } else {
                try append(line)
            }
        }
        if let held { try body.append(held.text, at: stream.name) }
        try finishEntry()
    }

    private func isUnderline(_ line: String) -> Bool {
        if case .own = headings.style { return DateHeadings.isRule(line) }
        return line.utf8.count >= 3 && line.allSatisfy { $0 == "=" || $0 == "-" }
    }

    private mutating func makeTitleOfText() {
        guard let text = current?.start.text, !text.isEmpty else { return }
        current?.start.title = text
        current?.start.text = ""
    }

    private mutating func append(_ line: String) throws {
        let firstLine = current?.line ?? 1
        let stream = stream
        var place: String { stream.place(line: firstLine) }
        let emptyLines = try stream.skipLineEnds()
        if headings.isBetweenEntries(line) || (held != nil && line.isBlank) {
            if held == nil { held = LineBuffer() }
            try held?.append(line, at: place)
            try held?.appendEmptyLines(emptyLines, at: place)
        } else {
            if let held { try body.append(held.text + "\n", at: place) }
            held = nil
            try body.append(line, at: place)
            try body.appendEmptyLines(emptyLines, at: place)
        }
        if emptyLines > 0 { _ = headings.start(in: "") }
    }

    private mutating func finishEntry() throws {
        guard let section = current else { return }
        let record = try naming(stream.place(line: section.line)) { try self.record(from: section.start) }
        try run.add(at: stream.place(line: section.line), line: section.line) { record }
        body = LineBuffer()
        metadata = [:]
        formerKeys = []
    }

    private func record(from start: DateHeadings.Start) throws -> ImportRecord {
        let written = try run.dates.date(start.date)
        let text = start.text.isEmpty ? body.text : (start.text + "\n" + body.lines).withoutBlankEdges
        let entry = Entry(
            date: written.date(in: run.options.zone), title: start.title, body: text, tags: tags, metadata: metadata)
        guard !file.path.isEmpty else {
            return ImportRecord(entry: entry, identity: .content(dateAsWritten: start.date))
        }
        func key(path: String, title: String) -> String {
            PathKey.section(in: path, day: written.day, second: written.secondOfDay, title: title)
        }
        var record = ImportRecord(entry: entry, identity: .key(key(path: file.path, title: start.title)))
        let formerTitles = start.words.isEmpty ? [start.title] : [start.title, start.words]
        let formerPath = file.formerPath ?? file.path
        // While this was its only heading, the file may have been one note that took its day from here.
        let keyAsNote = PathKey.note(formerPath, day: written.day)
        record.answer(to: formerTitles.map { key(path: formerPath, title: $0) } + formerKeys + [keyAsNote])
        return record
    }
}
