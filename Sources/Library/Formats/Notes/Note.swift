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
        let outline = folder.isLogseqPage(file) ? LogseqPage(text) : nil
        var body = outline?.text ?? text.withoutBlankEdges
        var title = fields.take("title", as: \.scalarText) ?? outline?.title
        if title == nil, case let (first, others) = body.cut(at: "\n") ?? (body, ""), let heading = Heading(first),
            heading.level == 1
        {
            title = heading.text
            body = others.withoutBlankEdges
        }
        let dating = NoteDating(file: file, name: name, order: folder.dateOrder, run: run)
        var written: WrittenDate?
        var isOrderInDoubt = false
        do {
            written = try dating.takeDate(from: &fields, title: title, body: body)
        } catch ImportError.ambiguousDate where run.options.keepsNotesInDoubt {
            isOrderInDoubt = true
        }
        if let stated = title, !isOrderInDoubt, Self.onlyRepeats(written?.day, stated) { title = nil }
        let modified = fields.take(firstOf: FrontMatter.changeKeys) {
            $0.scalarText.flatMap { run.dates.plainDate($0) ?? dating.numericDate($0) }?.date(in: run.options.zone)
        }
        let fileDate = file.modified.map { EntryDate(instant: $0, in: run.options.zone) }
        guard let date = written.map({ localDate($0, in: run.options.zone) }) ?? fileDate else {
            throw ImportError.textHasNoDate
        }
        let nameAsTitle = !isOrderInDoubt && (name.isDaily || !frontMatter.hasDate) ? name.title : file.stem
        var entry = Entry(
            date: date, title: title ?? (folder.isLogseq ? LogseqPage.pageTitle(ofName: nameAsTitle) : nameAsTitle),
            body: body, tags: (fields.takeTags() + (outline?.tags ?? [])).asTags,
            isStarred: fields.take("starred", "favorite", "favourite", as: \.boolValue) ?? false)
        entry.metadata = fields.metadata
        let ownName = name.isDaily && !isOrderInDoubt ? name.title : file.stem
        if !file.path.isEmpty { entry.origin.name = folder.isLogseq ? LogseqPage.pageTitle(ofName: ownName) : ownName }
        // Logseq's Org pages keep it in a drawer or a keyword, where the text no longer shows it as a field.
        if outline?.isPrivate == true { entry.metadata["private"] = .bool(true) }
        if let properties = outline?.properties, !properties.isEmpty {
            entry.metadata["properties"] = .strings(properties)
        }
        guard !entry.holdsNothing else {
            run.remarks.count(.emptyNotes, example: file.path)
            return nil
        }
        if written == nil { run.remarks.count(isOrderInDoubt ? .dateOrderInDoubt : .datedByFile, example: file.path) }
        let key = PathKey.note(file.path, day: written?.day)
        var record = ImportRecord(
            entry: entry, identity: file.path.isEmpty ? .content(dateAsWritten: written?.day.iso ?? "") : .key(key),
            modified: modified?.instantIfInCalendar, isDatedByFile: written == nil)
        let formerDays = [written?.day, nil, modified?.day, name.date.flatMap(run.dates.plainDate)?.day]
        record.addFormerKeys(formerDays.map { PathKey.note(file.formerPath ?? file.path, day: $0) })
        return record
    }

    /// Joplin and other apps stamp `created` in UTC, wherever the writer was. A day in the file's name stands.
    private func localDate(_ written: WrittenDate, in zone: Zone) -> EntryDate {
        let date = written.date(in: zone)
        let stamp = (frontMatter.value("created") ?? frontMatter.value("createdat"))?.string
        guard written.offset == 0, frontMatter.value("date") == nil, stamp?.closes(with: "Z") == true else {
            return date
        }
        let local = EntryDate(instant: date.instant, in: zone)
        return name.isDaily && local.day != date.day ? date : local
    }

    /// A title that only repeats the date says nothing.
    private static func onlyRepeats(_ day: Day?, _ title: String) -> Bool {
        title.isDate && [nil, day].contains(DateReader.date(from: title)?.day)
    }
}
