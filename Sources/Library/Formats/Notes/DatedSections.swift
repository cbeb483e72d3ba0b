import DaybookModel
import DaybookText

/// A file that holds an entry under each heading that has a date.
///
/// Text under the heading of a month or a year is an entry too, dated by the first day.
struct DatedSections {
    private struct Section {
        var start: DateHeadings.Start
        let line: Int
        let level: Int
        let date: WrittenDate
        let inheritedTags: [String]
        var isPeriod: Bool = false
    }

    private let file: InputFile
    private let stream: TextStream
    private let run: ImportRun
    /// From the front matter and from the text above the first day.
    private var marks: SharedMarks = SharedMarks()
    /// The keys that the file had as one note. Its first entry takes that note's place.
    private var formerKeys: [String]
    /// For the first entry.
    private var metadata: JSONObject
    private var headings: DateHeadings
    private var groups: GroupHeadings
    private var current: Section?
    /// The level of the last day's heading. Nil above the first.
    private var dayLevel: Int?
    /// A month or a year that starts an entry only if text follows.
    private var pendingPeriod: Section?
    /// Such as "## Week 10" below it. Without text they go to the day that follows.
    private var pendingHeadings: LineBuffer = LineBuffer()
    private var body: LineBuffer = LineBuffer()
    /// Lines that are held back until it is clear whether they close the entry or belong to its text.
    private var held: LineBuffer?
    /// The text since a heading that may group the entries below it. Nil within a day.
    private var groupText: LineBuffer? = LineBuffer()

    init(file: InputFile, frontMatter: FrontMatter, headings: DateHeadings, stream: TextStream, run: ImportRun) throws {
        var fields = frontMatter
        self.file = file
        self.headings = headings
        self.stream = stream
        self.run = run
        groups = GroupHeadings(year: headings.period.year)
        let ownDays = frontMatter.dateTexts.compactMap { run.dates.plainDate($0)?.day }
        formerKeys = ([nil] + ownDays).map { PathKey.note(file.formerPath ?? file.path, day: $0) }
        let tags = fields.takeTags()
        metadata = fields.metadata
        let tagsInTitle = Tags.inline(in: fields.value("title")?.string ?? "")
        try locatingErrors(at: file.name) { try marks.add(tags: tags + tagsInTitle, fields: fields.metadata) }
    }

    mutating func read() throws {
        while let line = try stream.nextLine() {
            if let start = headings.start(in: line) {
                try beginDay(start, heading: Heading(line))
            } else if current?.line == stream.line - 2 && isUnderline(line) {
                makeTitleOfText()
            } else if !headings.isInCode, let heading = Heading(line) {
                try readUndated(heading, line: line)
            } else {
                try append(line)
            }
        }
        if !pendingHeadings.lines.isEmpty { try beginPendingPeriod() }
        if let held, pendingPeriod == nil { try body.append(held.text, at: stream.name) }
        try finishEntry()
    }

    private mutating func beginDay(_ start: DateHeadings.Start, heading: Heading?) throws {
        let line = stream.line - 1
        let place = stream.place(line: line)
        let level = heading?.level ?? GroupHeadings.levelOfPlainLine
        if current == nil && !body.text.isEmpty { run.remarks.count(.textBeforeFirstDate, example: file.name) }
        if let word = start.misspeltMonth { run.remarks.count(.misspeltMonths, example: "\(word.quoted) in \(place)") }
        try endGroupText()
        try finishEntry()
        let date = try locatingErrors(at: place) { [run] in try run.dates.date(start.date) }
        current = Section(start: start, line: line, level: level, date: date, inheritedTags: groups.tags(above: level))
        if let heading { groups.open(heading) }
        groups.didStartEntry(on: date.day)
        dayLevel = level
        try clearPending()
    }

    private mutating func beginPendingPeriod() throws {
        try finishEntry()
        current = pendingPeriod
        try clearPending()
    }

    private mutating func clearPending() throws {
        if !pendingHeadings.lines.isEmpty { try body.append(pendingHeadings.text, at: stream.name) }
        pendingHeadings = LineBuffer()
        pendingPeriod = nil
        held = nil
    }

    private mutating func readUndated(_ heading: Heading, line: String) throws {
        guard heading.level <= dayLevel ?? .max else { return try append(line) }
        let outranksEntries = dayLevel.map { $0 > heading.level && $0 != GroupHeadings.levelOfPlainLine } ?? false
        let period = groups.period(namedBy: heading, outranksEntries: outranksEntries)
        // Where plain lines start the days, any other heading is a part of its day.
        guard period != nil || dayLevel != GroupHeadings.levelOfPlainLine else { return try append(line) }
        try endGroupText()
        groups.open(heading)
        groupText = LineBuffer()
        if dayLevel == nil { try share(Tags.inline(in: heading.text)) }

        // A year above the first day is as likely the title of the whole diary.
        if let period, period.hasMonth || dayLevel != nil, let date = DateReader.date(from: period.firstDay.iso) {
            pendingPeriod = Section(
                start: DateHeadings.Start(date: period.firstDay.iso, title: period.title), line: stream.line - 1,
                level: heading.level, date: date, inheritedTags: groups.tags(above: heading.level + 1), isPeriod: true)
        } else if current == nil, pendingPeriod == nil, metadata["heading"] == nil, !headings.isBetweenEntries(line) {
            metadata["heading"] = .string(heading.text)
        } else {
            if heading.level == dayLevel && heading.text.hasYear {
                run.remarks.count(.headingsWithoutDate, example: stream.place(line: stream.line - 1))
            }
            try append(line)
        }
    }

    /// Tags in the text above the first day hold for the whole file, and those below a later heading for its group.
    private mutating func endGroupText() throws {
        guard let text = groupText?.lines else { return }
        groupText = nil
        // Only tags reach the entries below, so a field that marks them private becomes one.
        let isPrivate = text.withBytes(InlineFields.all).contains(where: \.marksPrivate)
        let tags = Tags.distinct(Tags.inline(in: text) + (isPrivate ? ["private"] : []))
        if dayLevel == nil { try share(tags) } else { groups.add(tags: tags) }
    }

    private mutating func share(_ tags: [String]) throws {
        let place = stream.name
        try locatingErrors(at: place) { try marks.add(tags: tags) }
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
        let isFiller = line.isBlank || DateHeadings.isRule(line) || headings.isBetweenEntries(line)
        if pendingPeriod != nil {
            guard !isFiller else { return }
            guard Heading(line) == nil else { return try pendingHeadings.append(line, at: stream.name) }
            try beginPendingPeriod()
        }
        let firstLine = current?.line ?? 1
        let stream = stream
        var place: String { stream.place(line: firstLine) }
        let emptyLines = try stream.skipLineEnds()
        try groupText?.append(line, at: place)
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
        let place = stream.place(line: section.line)
        if section.isPeriod { run.remarks.count(.textUnderPeriod, example: place) }
        try run.add(at: place, line: section.line) { try record(from: section) }
        body = LineBuffer()
        metadata = [:]
        formerKeys = []
    }

    private func record(from section: Section) throws -> ImportRecord {
        let (start, written) = (section.start, section.date)
        let text = start.text.isEmpty ? body.text : (start.text + "\n" + body.lines).withoutBlankEdges
        var entry = Entry(date: written.date(in: run.options.zone), title: start.title, body: text, metadata: metadata)
        var inherited = marks
        try inherited.add(tags: section.inheritedTags)
        inherited.apply(to: &entry)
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
        record.addFormerKeys(formerTitles.map { key(path: formerPath, title: $0) } + formerKeys + [keyAsNote])
        return record
    }
}
