import DaybookModel
import DaybookSystem
import DaybookText

/// A file that is one entry.
struct Note {
    let file: InputFile
    let name: NoteName
    let frontMatter: FrontMatter
    let text: String

    /// Nil for an empty note.
    func record(in folder: NoteSettings, run: ImportRun) throws -> ImportRecord? {
        var fields = frontMatter
        let outline = folder.isOutline(file) ? Outline(text) : nil
        var body = outline?.text ?? text.withoutBlankEdges
        var title = fields.take("title", as: \.scalarText)
        if title == nil, case let (first, others) = body.cut(at: "\n") ?? (body, ""), let heading = Heading(first),
            heading.level == 1
        {
            (title, body) = (heading.text, others.withoutBlankEdges)
        }
        let written = try takeDate(from: &fields, title: title, order: folder.dateOrder, run: run)
        // A title that only repeats the date says nothing.
        if let stated = title, stated.isDate, [nil, written?.day].contains(DateReader.date(from: stated)?.day) {
            title = nil
        }
        let modified = fields.take("modified", "updated", "updatedat", "lastmod") {
            $0.scalarText.flatMap(run.dates.plainDate)?.date(in: run.options.zone)
        }
        guard
            let date = written?.date(in: run.options.zone)
                ?? file.modified.map({ EntryDate(instant: $0, in: run.options.zone) })
        else {
            throw ImportError.textHasNoDate
        }
        var entry = Entry(
            date: date, title: title ?? (name.isDaily || !frontMatter.hasDate ? name.title : file.stem), body: body,
            tags: (fields.takeTags() + (outline?.tags ?? [])).asTags,
            isStarred: fields.take("starred", "favorite", "favourite", as: \.truth) ?? false)
        entry.metadata = fields.metadata
        if let properties = outline?.properties, !properties.isEmpty {
            entry.metadata["properties"] = .strings(properties)
        }
        guard !entry.isBlank || !entry.tags.isEmpty || !entry.metadata.isEmpty else {
            run.notes.count(.emptyNotes, example: file.path)
            return nil
        }
        if written == nil {
            run.notes.count(.datedByFile, example: file.path)
        }
        let day = written?.day.iso ?? ""
        return ImportRecord(
            entry: entry, identity: file.path.isEmpty ? .content(dateAsWritten: day) : .key("note/\(file.path)/\(day)"),
            modified: modified?.isInCalendar == true ? modified?.instant : nil, isDatedByFile: written == nil)
    }

    /// From `date`, the file's name, `created` and the like, the title, or the time of the last change, in that order.
    /// A date that the name only mentions comes after `created`.
    private func takeDate(from fields: inout FrontMatter, title: String?, order: DateOrder?, run: ImportRun) throws
        -> WrittenDate?
    {
        func read(_ value: JSON) throws -> WrittenDate? {
            try value.scalarText.flatMap { try run.dates.dateIfAny($0, setting: order) }
        }
        if let stated = try fields.take("date", as: read) { return stated }
        if fields.value("date") != nil {
            run.notes.count(.dateFieldIsNoDate, example: file.path)
        }
        if !name.isDaily, let created = try fields.take(firstOf: FrontMatter.creationKeys, as: read) { return created }
        if let named = try name.date.map({ try run.dates.date($0, setting: order) }) {
            // A daily note is often made on a later day, so `created` may only add the time.
            let timed = fields.take("created", "createdat") {
                $0.scalarText.flatMap(run.dates.plainDate).flatMap {
                    $0.day == named.day && $0.secondOfDay != nil ? $0 : nil
                }
            }
            return timed ?? named
        }
        return try title.flatMap(DateHeadings.date(atStartOf:)).map { try run.dates.date($0.text, setting: order) }
            ?? (fields.value("lastmod") ?? fields.value("modified") ?? fields.value("updated")).flatMap(read)
    }
}
