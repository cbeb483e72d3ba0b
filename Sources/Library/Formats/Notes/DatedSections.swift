import DaybookModel
import DaybookText

/// A file that holds an entry under each heading that starts with a date.
struct DatedSections {
    let file: InputFile
    let frontMatter: FrontMatter
    let style: DateHeadings.Style

    func read(_ stream: TextStream, into run: ImportRun) throws {
        var fields = frontMatter
        let tags = fields.takeTags().asTags
        var metadata = fields.metadata
        var headings = DateHeadings(style: style)
        var current: (heading: LeadingDate, line: Int)?
        var body = LineBuffer()
        // Held back until it is clear whether they close the entry or belong to its text.
        var calendarHeadings = LineBuffer()
        var isHolding = false
        func finishEntry() throws {
            guard let (heading, line) = current else { return }
            try run.add(at: stream.place(line: line), line: line) {
                let written = try run.dates.date(heading.text)
                // Not its position, which a heading added above it would take over.
                let time = written.secondOfDay.map(String.init) ?? ""
                let key = "section/\(file.path)/\(written.day.iso)/\(time)/\(heading.title)"
                let entry = Entry(
                    date: written.date(in: run.options.zone), title: heading.title, body: body.text, tags: tags,
                    metadata: metadata)
                return ImportRecord(
                    entry: entry, identity: file.path.isEmpty ? .content(dateAsWritten: heading.text) : .key(key))
            }
            (body, metadata) = (LineBuffer(), [:])
        }
        while let line = try stream.nextLine() {
            var place: String { stream.place(line: current?.line ?? 1) }
            if let heading = headings.date(in: line) {
                if current == nil && !body.text.isEmpty {
                    run.notes.count(.textBeforeFirstDate, example: file.name)
                }
                try finishEntry()
                (current, calendarHeadings, isHolding) = ((heading, stream.line - 1), LineBuffer(), false)
            } else if headings.isCalendarHeading(line) || (isHolding && line.isBlank) {
                isHolding = true
                try calendarHeadings.append(line, at: place)
                try calendarHeadings.appendEmptyLines(stream.skipLineEnds(), at: place)
            } else if current == nil, metadata["heading"] == nil, let title = Heading(line) {
                metadata["heading"] = .string(title.text)
            } else if current?.line != stream.line - 2 || !Self.isUnderline(line) {
                if isHolding { try body.append(calendarHeadings.text + "\n", at: place) }
                (calendarHeadings, isHolding) = (LineBuffer(), false)
                try body.append(line, at: place)
                try body.appendEmptyLines(stream.skipLineEnds(), at: place)
            }
        }
        if isHolding { try body.append(calendarHeadings.text, at: stream.name) }
        try finishEntry()
    }

    private static func isUnderline(_ line: String) -> Bool {
        line.utf8.count >= 3 && line.allSatisfy { $0 == "=" || $0 == "-" }
    }
}
