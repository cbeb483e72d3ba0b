import DaybookModel
import DaybookSystem
import DaybookText

/// jrnl's text: one file, or a folder of them named YYYY/MM/DD.txt.
struct JrnlReader: EntryReader {
    let format: ImportFormat = .jrnl
    let files: [InputFile]
    var leftBehind: [InputFile] = []
    var settings: JrnlSettings = JrnlSettings()
    var isFolder: Bool = false

    var formatName: String { isFolder ? "jrnl folder" : "jrnl text" }

    /// The day that a file in a folder journal stands for.
    static func day(of file: InputFile) -> Day? {
        let path = file.location.parts(between: "/").suffix(3).joined(separator: "/")
        guard path.utf8.map({ $0.isASCIIDigit ? 0x30 : $0 }).elementsEqual("0000/00/00.txt".utf8) else { return nil }
        return DateReader.date(from: String(path.prefix(10)))?.day
    }

    func read(into run: ImportRun) throws {
        try run.read(files) { file, stream in
            if isFolder { run.origin = Origin(path: file.path) }
            try read(stream, day: isFolder ? Self.day(of: file) : nil, into: run)
        }
        run.remarks.countSkipped(leftBehind)
    }

    func read(_ stream: TextStream, day: Day?, into run: ImportRun) throws {
        let timeFormat = settings.pattern
        var layout: JrnlHeader.Layout?
        var header: JrnlHeader?
        var start = 1
        var body = LineBuffer()
        var marks = SharedMarks()
        func finishEntry(_ header: JrnlHeader) throws {
            try run.add(at: stream.place(line: start), line: start) {
                var record = try self.record(header, body: body.text, day: day, run: run)
                marks.apply(to: &record.entry)
                return record
            }
            body = LineBuffer()
        }
        while let line = try stream.nextLine() {
            if layout == nil && !line.isBlank {
                layout = JrnlHeader.layout(ofFirstLine: line, format: timeFormat) ?? .bracketed
            }
            guard let next = layout.flatMap({ JrnlHeader(line, layout: $0, day: day, format: timeFormat) }) else {
                if layout == .bracketed && JrnlHeader.resembles(line) {
                    let place = stream.place(line: stream.line - 1)
                    if header == nil { throw ImportError.noJrnlDates.at(place) }
                    run.remarks.count(.bracketsWithoutDate, example: place)
                }
                try body.append(line, at: stream.place(line: start))
                try body.appendEmptyLines(stream.skipLineEnds(), at: stream.place(line: start))
                continue
            }
            if let header {
                try finishEntry(header)
            } else if !body.text.isEmpty {
                run.remarks.count(.textBeforeFirstDate, example: stream.name)
                try locatingErrors(at: stream.name) { try marks.add(tags: Tags.inline(in: body.text)) }
            }
            header = next
            start = stream.line - 1
        }
        if header == nil && body.text.isEmpty { return }
        guard let last = header ?? day.flatMap({ JrnlHeader("[\($0.iso)]", layout: .bracketed) }) else {
            throw ImportError.noJrnlDates.at(stream.name)
        }
        try finishEntry(last)
    }

    private func record(_ header: JrnlHeader, body: String, day: Day?, run: ImportRun) throws -> ImportRecord {
        // In a folder the path gives the day, so the order of day and month is of no account.
        let exact = header.exactDate.flatMap { DateReader.date(from: run.dates.withCentury($0)) }
        let inFolder = day.flatMap { _ in
            DateReader.date(from: header.date) ?? DateReader.date(from: header.date, order: .dayFirst)
        }
        let text = settings.startsWithShortYear ? run.dates.withCentury(header.date) : header.date
        // An order that the user gives is trusted more than the exact date.
        let certain = (run.options.dateOrder == nil ? exact : nil) ?? inFolder
        let likely = try certain ?? run.dates.dateIfAny(text, setting: settings.dateOrder) ?? exact
        let written = try likely ?? run.dates.date(text)
        let actualDay = day ?? written.day
        let zone = written.offset.map(Zone.fixed) ?? run.options.zone
        let date = written.secondOfDay.map { EntryDate(day: actualDay, secondOfDay: $0, in: zone) }
        let entry = Entry(
            date: date ?? EntryDate(day: actualDay), title: header.title, body: body,
            tags: settings.extraTags(in: header.title + "\n" + body), isStarred: header.isStarred)
        let asWritten = actualDay == written.day ? header.date : actualDay.iso + " " + header.date
        return ImportRecord(entry: entry, identity: .content(dateAsWritten: asWritten))
    }
}
