import DaybookModel
import DaybookSystem
import DaybookText

/// A file of org-journal, an Org date tree, or any Org file whose headlines have dates.
///
/// Each child of a day is an entry, with all that is below it. What lies under no date is one more entry.
/// An entry inherits the tags and properties of the file and of every headline above it.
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
        var inherited: SharedMarks = SharedMarks()
        var log: [String] = []
        var body: LineBuffer = LineBuffer()
    }

    /// A headline above the one that is being read, with what it passes down.
    private struct Ancestor {
        let level: Int
        let marks: SharedMarks
        let period: Period
    }

    private static let mostKeywords: Int = 200
    private static let ownProperties: Set<String> = [
        "id", "custom_id", "visibility", "category", "archive", "columns", "ordered",
    ]

    private let file: InputFile
    private let name: NoteName
    private let stream: TextStream
    private let run: ImportRun
    /// Such as "title" and "date".
    private var keywords: JSONObject = JSONObject()
    /// The day that the whole file stands for.
    private var fileDay: Day?
    private var day: (day: Day, level: Int)?
    private var fileMarks: SharedMarks = SharedMarks()
    /// Outermost first.
    private var ancestors: [Ancestor] = []
    private var entry: Draft?
    private var undated: Draft = Draft(level: 0, line: 1, date: nil)

    init(file: InputFile, name: NoteName, stream: TextStream, run: ImportRun) throws {
        self.file = file
        self.name = name
        self.stream = stream
        self.run = run
        fileMarks = try locatingErrors(at: file.name) { try Self.marks(inKeywordsOf: stream) }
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
            headline.details = try OrgDetails(from: stream)
            try begin(headline)
            if !headline.details.text.lines.isEmpty { try append(headline.details.text.text) }
            next = try readText()
        }
        try finishEntry()
        try finishUndated(stated: stated)
    }

    /// "#+FILETAGS:" and "#+PROPERTY:" hold for the whole file, wherever and however often they stand in it.
    private static func marks(inKeywordsOf stream: TextStream) throws -> SharedMarks {
        var marks = SharedMarks()
        let lines = TextStream(bytes: try stream.peek(TextStream.longestPiece))
        while let bytes = try lines.nextLineBytes() {
            guard bytes.drop(while: { $0 <= 0x20 }).starts(with: "#+".utf8),
                let (key, value) = String(utf8: bytes).trimmed.cut(at: ":")
            else { continue }
            if key.lowercased() == "#+filetags" {
                try marks.add(tags: value.split { ": \t,".contains($0) }.map(String.init))
            } else if key.lowercased() == "#+property", let (name, setting) = value.trimmed.cut(at: " ") {
                try marks.add(tags: [], fields: inheritable([name.lowercased(): .string(setting.trimmed)]))
            }
        }
        return marks
    }

    private static func inheritable(_ properties: JSONObject) -> JSONObject {
        let isForOrg = { (key: String) in
            ownProperties.contains(key) || key.closes(with: "_all") || key.has(anyOf: ["header-args", "_tree"])
        }
        return JSONObject(members: properties.members.filter { !isForOrg($0.key) })
    }

    /// Reads the keywords, comments and drawer at the top, and then the text above the first headline.
    private mutating func readPreamble() throws -> OrgHeadline? {
        while true {
            try stream.skipLineEnds()
            let details = try OrgDetails(from: stream)
            undated.metadata.members += details.properties.members
            if !details.text.lines.isEmpty { try append(details.text.text) }
            try stream.skipLineEnds()
            guard try stream.peekByte() == UInt8(ascii: "#"), let line = try stream.nextLine() else { break }
            if line.opens(with: "#+"), let (key, value) = line.dropping(bytes: 2).cut(at: ":"), !key.has(" "),
                keywords.members.count < Self.mostKeywords
            {
                keywords[key.lowercased()] = .string(value.trimmed)
            } else if !line.has("-*-") {
                try append(OrgHeadline.markdown(ofText: line))
            }
        }
        let first = try readText()
        let tags = Tags.inline(in: (keywords["title"]?.string ?? "") + "\n" + undated.body.lines)
        let (place, fields) = (file.name, Self.inheritable(undated.metadata))
        // The text above the first headline has those tags in it already.
        undated.inherited = fileMarks
        try locatingErrors(at: place) { try fileMarks.add(tags: tags, fields: fields) }
        return first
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

    private mutating func append(_ text: String) throws {
        let place = stream.name
        if entry != nil { try entry?.body.append(text, at: place) } else { try undated.body.append(text, at: place) }
    }

    private mutating func begin(_ headline: OrgHeadline) throws {
        if let open = entry?.level, headline.level > open { return try appendHeading(headline, below: open) }
        try finishEntry()
        if let level = day?.level, headline.level <= level { day = nil }
        while let last = ancestors.last, last.level >= headline.level { ancestors.removeLast() }
        let parent = ancestors.last ?? Ancestor(level: 0, marks: fileMarks, period: Period())
        let period = parent.period.narrowed(byHeading: headline.text)
        let place = stream.place(line: headline.line)

        func draft(level: Int, date: EntryDate, title: String = "") -> Draft {
            var metadata = headline.details.properties
            metadata["created"] = nil
            return Draft(
                level: level, line: headline.line, date: date, title: title, tags: headline.tags, metadata: metadata,
                inherited: parent.marks, log: headline.details.log)
        }
        if day == nil, let found = try locatingErrors(at: place, { try self.day(of: headline, in: parent.period) }) {
            day = (found, headline.level)
            entry = draft(level: Draft.dayLevel, date: EntryDate(day: found))
        } else if let (date, title) = try dateAndTitle(of: headline) {
            entry = draft(level: headline.level, date: date, title: title)
        } else if headline.isPeriod || period != nil {
            // Its text goes among the undated, where the headline itself is not shown.
            undated.tags += headline.tags
        } else {
            try appendHeading(headline, below: 0)
        }

        var marks = parent.marks
        let fields = Self.inheritable(headline.details.properties)
        let tags = headline.tags + Tags.inline(in: OrgHeadline.withoutPriority(headline.text))
        try locatingErrors(at: place) { try marks.add(tags: tags, fields: fields) }
        ancestors.append(Ancestor(level: headline.level, marks: marks, period: period ?? parent.period))
    }

    private mutating func appendHeading(_ headline: OrgHeadline, below level: Int) throws {
        let signs = String(repeating: "#", count: min(6, headline.level - level + 1))
        let tags = headline.tags.map { " #" + $0 }.joined()
        try append(signs + " " + OrgHeadline.markdown(ofText: OrgHeadline.withoutPriority(headline.text)) + tags)
        for property in headline.details.properties.members where property.key != "id" {
            try append("\(property.key): \(property.value.scalarText ?? "")")
        }
        if entry != nil { entry?.log += headline.details.log } else { undated.log += headline.details.log }
    }

    /// Nil unless the headline stands for a whole day. Its property is trusted first, then the file's name.
    private func day(of headline: OrgHeadline, in period: Period) throws -> Day? {
        let text = headline.text
        if let created = headline.created, created.secondOfDay == nil, headline.level == 1,
            text.isDate || (fileDay != nil && text.contains(where: \.isNumber))
        {
            return created.day
        }
        if let stamp = headline.stamp {
            return stamp.title.isEmpty && stamp.date.secondOfDay == nil ? stamp.date.day : nil
        }
        // "14" or "Monday 14th", below the headlines of a year and a month.
        if period.month != nil, !text.hasYear, let partial = LeadingDate(partial: text, in: period),
            partial.title.isEmpty, !partial.text.has(":")
        {
            return try run.dates.date(partial.text).day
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
        if own == nil { run.remarks.count(.datedByFile, example: file.path) }
        undated.title = keywords["title"]?.string.map { LeadingDate(in: $0)?.title ?? $0 } ?? name.title
        try add(undated, date: date, key: PathKey.note(file.path, day: own?.day), isDatedByFile: own == nil)
    }

    private func add(_ draft: Draft, date: EntryDate, key: String, isDatedByFile: Bool) throws {
        var entry = Entry(
            date: date, title: OrgHeadline.withoutPriority(draft.title), body: draft.body.text, tags: draft.tags.asTags,
            metadata: draft.metadata)
        // A day's tags go to its children, and Org's own properties say nothing.
        let hasOwnTags = draft.level != Draft.dayLevel && !draft.tags.isEmpty
        let hasOwnProperties = draft.metadata.members.contains { !Self.ownProperties.contains($0.key) }
        guard !entry.isBlank || hasOwnTags || hasOwnProperties else { return }
        draft.inherited.apply(to: &entry)
        if isDatedByFile && !file.path.isEmpty { entry.origin.name = file.stem }
        if !draft.log.isEmpty { entry.metadata["properties"] = .strings(draft.log) }
        try run.add(at: stream.place(line: draft.line), line: draft.line) {
            ImportRecord(
                entry: entry, identity: file.path.isEmpty ? .content(dateAsWritten: date.day.iso) : .key(key),
                isDatedByFile: isDatedByFile)
        }
    }
}
