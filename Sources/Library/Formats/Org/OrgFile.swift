import DaybookModel
import DaybookSystem
import DaybookText

/// A file of org-journal, an Org date tree, or any Org file whose headlines have dates.
///
/// Each child of a day is an entry, with all that is below it. What lies under no date is one more entry.
struct OrgFile {
    private struct Draft {
        /// Of the text under a day itself. No headline is below it.
        static let dayLevel: Int = .max

        /// Headlines below this level belong to its text.
        let level: Int
        let line: Int
        let date: EntryDate?
        var title: String = ""
        var tags: [String] = []
        var metadata: JSONObject = JSONObject()
        var body: LineBuffer = LineBuffer()
    }

    private static let mostProperties: Int = 200
    private static let ownProperties: Set<String> = [
        "id", "custom_id", "visibility", "category", "archive", "columns", "ordered",
    ]

    private let file: InputFile
    private let name: NoteName
    private let stream: TextStream
    private let run: ImportRun
    /// Such as "title" and "filetags".
    private var keywords: JSONObject = JSONObject()
    /// The day that the whole file stands for.
    private var fileDay: Day?
    private var day: (day: Day, level: Int, tags: [String])?
    private var entry: Draft?
    private var undated: Draft = Draft(level: 0, line: 1, date: nil)

    init(file: InputFile, name: NoteName, stream: TextStream, run: ImportRun) {
        self.file = file
        self.name = name
        self.stream = stream
        self.run = run
    }

    static func recognises(_ file: InputFile, head: ArraySlice<UInt8>) -> Bool {
        guard !NoteFolder.suffixes.contains(file.suffix) else { return file.suffix == "org" }
        let first = head.firstLine
        return first.opens(with: "#+") || first.has("-*- mode: org")
            || (first.opens(with: "* ") && String(utf8: head).has("\n** "))
    }

    mutating func read() throws {
        var next = try readPreamble()
        let stated = (keywords["date"] ?? keywords["title"])?.string.flatMap {
            OrgHeadline.date(ofStamp: $0) ?? LeadingDate(in: $0).flatMap { run.dates.plainDate($0.text) }
        }
        fileDay = try name.date.flatMap { name.isDaily ? try run.dates.date($0).day : nil }
        // A title or a date makes the file a day only if the title says no more than that.
        if let title = keywords["title"]?.string, LeadingDate(in: title)?.title.isEmpty == true {
            fileDay = fileDay ?? stated?.day
        }
        while var headline = next {
            headline.properties = try readProperties()
            try begin(headline)
            next = try readText()
        }
        try finishEntry()
        try finishUndated(stated: stated)
    }

    private mutating func readPreamble() throws -> OrgHeadline? {
        undated.metadata = try readProperties()
        while try stream.peek(2).starts(with: "#+".utf8), let line = try stream.nextLine() {
            if let (key, value) = line.dropping(bytes: 2).cut(at: ":"), !key.has(" "),
                keywords.members.count < Self.mostProperties
            {
                keywords[key.lowercased()] = .string(value.trimmed)
            } else {
                try undated.body.append(OrgHeadline.markdown(ofText: line), at: stream.name)
            }
            try stream.skipLineEnds()
        }
        return try readText()
    }

    /// Up to the next headline, which it returns.
    private mutating func readText() throws -> OrgHeadline? {
        while let line = try stream.nextLine() {
            if let headline = OrgHeadline(line, line: stream.line - 1) { return headline }
            try append(
                OrgHeadline.markdown(ofText: line) + String(repeating: "\n", count: min(2, try stream.skipLineEnds())))
        }
        return nil
    }

    /// Takes the drawer that comes next, if one does.
    private func readProperties() throws -> JSONObject {
        guard try stream.peek(40).firstLine.trimmed.uppercased() == ":PROPERTIES:" else { return [:] }
        let ahead = TextStream(bytes: try stream.peek(1 << 12))
        var properties = JSONObject()
        while let line = try ahead.nextLine()?.trimmed, line.opens(with: ":") || line.isEmpty {
            guard line.uppercased() != ":END:" else {
                for _ in 1..<ahead.line { _ = try stream.nextLineBytes() }
                return properties
            }
            if let (key, value) = line.dropping(bytes: 1).cut(at: ": ") {
                properties[key.lowercased()] = .string(value.trimmed)
            }
        }
        return [:]
    }

    private mutating func append(_ text: String) throws {
        let place = stream.name
        if entry != nil { try entry?.body.append(text, at: place) } else { try undated.body.append(text, at: place) }
    }

    private mutating func begin(_ headline: OrgHeadline) throws {
        if let open = entry?.level, headline.level > open { return try appendHeading(headline, below: open) }
        try finishEntry()
        if let level = day?.level, headline.level <= level { day = nil }
        var metadata = headline.properties
        metadata["created"] = nil
        if day == nil, let found = try naming(stream.place(line: headline.line), { try self.day(of: headline) }) {
            day = (found, headline.level, headline.tags)
            entry = Draft(
                level: Draft.dayLevel, line: headline.line, date: EntryDate(day: found), tags: headline.tags,
                metadata: metadata)
        } else if let (date, title) = try dateAndTitle(of: headline) {
            entry = Draft(
                level: headline.level, line: headline.line, date: date, title: title,
                tags: (day?.tags ?? []) + headline.tags, metadata: metadata)
        } else if !headline.isPeriod {
            try appendHeading(headline, below: 0)
        }
    }

    private mutating func appendHeading(_ headline: OrgHeadline, below level: Int) throws {
        let signs = String(repeating: "#", count: min(6, headline.level - level + 1))
        let tags = headline.tags.map { " #" + $0 }.joined()
        try append(signs + " " + OrgHeadline.markdown(ofText: headline.text) + tags)
        for property in headline.properties.members where property.key != "id" {
            try append("\(property.key): \(property.value.scalarText ?? "")")
        }
    }

    /// Nil unless the headline stands for a whole day. Its property is trusted first, then the file's name.
    private func day(of headline: OrgHeadline) throws -> Day? {
        let text = headline.text
        if let created = headline.created, created.secondOfDay == nil, headline.level == 1,
            text.isDate || (fileDay != nil && text.contains(where: \.isNumber))
        {
            return created.day
        }
        if let stamp = headline.stamp {
            return stamp.title.isEmpty && stamp.date.secondOfDay == nil ? stamp.date.day : nil
        }
        guard text.isDate, !text.has(":"), !headline.isMonthOfTree else { return nil }
        let readings = [DateOrder.dayFirst, .monthFirst].map { DateReader.date(from: text, order: $0)?.day }
        if let fileDay, readings.contains(fileDay) { return fileDay }
        return try run.dates.date(text).day
    }

    private func dateAndTitle(of headline: OrgHeadline) throws -> (date: EntryDate, title: String)? {
        let zone = run.options.zone
        let title = OrgHeadline.markdown(ofText: headline.text)
        guard let known = day?.day ?? fileDay else {
            if let stamp = headline.stamp { return (stamp.date.date(in: zone), stamp.title) }
            if let leading = LeadingDate(in: title) {
                return (try run.dates.date(leading.text).date(in: zone), leading.title)
            }
            return headline.created.map { ($0.date(in: zone), title) }
        }
        if title.prefix(3).contains(":"), let timed = LeadingDate(in: known.iso + " " + title), timed.text.has(":"),
            let date = DateReader.date(from: timed.text)
        {
            return (date.date(in: zone), timed.words)
        }
        if let stamp = headline.stamp, stamp.date.day == known { return (stamp.date.date(in: zone), stamp.title) }
        let created = headline.created.flatMap { $0.day == known ? $0.date(in: zone) : nil }
        return (created ?? EntryDate(day: known), title)
    }

    private mutating func finishEntry() throws {
        guard let draft = entry, let date = draft.date else { return }
        entry = nil
        let key = PathKey.section(in: file.path, day: date.day, second: date.secondOfDay, title: draft.title)
        try add(draft, date: date, key: key, isDatedByFile: false)
    }

    private mutating func finishUndated(stated: WrittenDate?) throws {
        guard !undated.body.text.isEmpty else { return }
        let created = undated.metadata["created"]?.string.flatMap(OrgHeadline.date)
        let written = stated ?? created ?? name.date.flatMap(run.dates.plainDate)
        let own = fileDay.map(EntryDate.init) ?? written?.date(in: run.options.zone)
        guard let date = own ?? file.modified.map({ EntryDate(instant: $0, in: run.options.zone) }) else {
            throw ImportError.textHasNoDate.at(file.name)
        }
        if own == nil { run.notes.count(.datedByFile, example: file.path) }
        undated.title = keywords["title"]?.string.map { LeadingDate(in: $0)?.title ?? $0 } ?? name.title
        try add(undated, date: date, key: PathKey.note(file.path, day: own?.day), isDatedByFile: own == nil)
    }

    private func add(_ draft: Draft, date: EntryDate, key: String, isDatedByFile: Bool) throws {
        let fileTags = (keywords["filetags"]?.string ?? "").split { $0 == ":" || $0 == " " }.map(String.init)
        let entry = Entry(
            date: date, title: draft.title, body: draft.body.text, tags: (fileTags + draft.tags).asTags,
            metadata: draft.metadata)
        // A day's tags go to its children, and Org's own properties say nothing.
        let hasOwnTags = draft.level != Draft.dayLevel && draft.tags.count > day?.tags.count ?? 0
        guard
            !entry.isBlank || hasOwnTags
                || draft.metadata.members.contains(where: { !Self.ownProperties.contains($0.key) })
        else { return }
        try run.add(at: stream.place(line: draft.line), line: draft.line) {
            ImportRecord(
                entry: entry, identity: file.path.isEmpty ? .content(dateAsWritten: date.day.iso) : .key(key),
                isDatedByFile: isDatedByFile)
        }
    }
}
