import DaybookModel
import DaybookText

/// The reader of one app's export, which may be one file or many.
protocol AppReader: EntryReader {
    /// All the files that came together. It picks its own.
    init(files: [InputFile])
}

extension ImportFormat {
    /// Nil for the formats that are no one app's, or that need more than their files.
    var appReader: (any AppReader.Type)? {
        switch self {
        case .appleJournal: AppleJournalReader.self
        case .evernote: EvernoteReader.self
        case .dayoneClassic: DayOneClassicReader.self
        case .journey: JourneyReader.self
        case .diarium: DiariumReader.self
        case .daylio: DaylioBackupReader.self
        case .diaro: DiaroReader.self
        case .keep: KeepReader.self
        case .joplin: JoplinReader.self
        case .simplenote: SimplenoteReader.self
        case .standardNotes: StandardNotesReader.self
        case .roam: RoamReader.self
        case .rednotebook: RedNotebookReader.self
        case .jsonl, .json, .jrnl, .dayone, .markdown, .org, .csv, .coredata, .realm, .daybook: nil
        }
    }
}

extension [InputFile] {
    /// Those with the suffix. A file that came alone counts whatever it is called.
    func ending(in suffix: String) -> [InputFile] {
        count == 1 ? self : filter { $0.suffix == suffix }
    }
}

extension ImportRecord.Identity {
    /// For an app's id that is unique everywhere, though it is no UUID.
    static func id(_ id: String, in app: ImportFormat) -> Self {
        .uuid(EntryUUID.derived(from: [app.rawValue, id]))
    }
}

extension ImportRun {
    /// Hands over each object of the files: a file's only one, or the items of its list.
    func addObjects(in files: [InputFile], _ make: (JSONObject, InputFile) throws -> ImportRecord?) throws {
        try read(files) { file, stream in
            let scanner = JSONScanner(stream: stream)
            func addNext() throws {
                _ = try scanner.peek()
                let line = stream.line
                let value = try scanner.value()
                try add(at: stream.place(line: line)) { try make(value.asRecord(), file) }
            }
            if try scanner.peek() == "[" { try scanner.eachItem(addNext) } else { try addNext() }
            try scanner.expectEnd()
        }
    }

    /// Hands over the items of a file's lists, with the name of the list.
    func addItems(in files: [InputFile], _ make: (JSONObject, _ list: String) throws -> ImportRecord?) throws {
        try read(files) { _, stream in
            let scanner = JSONScanner(stream: stream)
            try scanner.eachListItem(visit: { list, item, line in
                try add(at: stream.place(line: line)) { try item.object.flatMap { try make($0, list) } }
            })
            try scanner.expectEnd()
        }
    }

    /// Seconds since 1970, from a date in UTC. Nil if there is none, or it is nonsense.
    func instant(_ text: String?) -> Int? {
        text.flatMap(dates.plainDate).map { $0.date(in: .utc) }.flatMap { $0.isInCalendar ? $0.instant : nil }
    }

    /// Nil, with a remark, for a note that holds nothing.
    func record(_ entry: Entry, identity: ImportRecord.Identity, modified: Int? = nil) -> ImportRecord? {
        guard !entry.isBlank || !entry.tags.isEmpty || !entry.metadata.isEmpty else {
            notes.count(.emptyNotes, example: entry.date.day.iso)
            return nil
        }
        return ImportRecord(entry: entry, identity: identity, modified: modified)
    }
}

extension JSONObject {
    /// Trimmed. Nil if it is missing or blank.
    func text(_ key: String) -> String? { self[key]?.scalarText?.nonBlank }
    func number(_ key: String) -> Double? { text(key).flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil } }
    func isSet(_ key: String) -> Bool { self[key]?.truth == true }
    func objects(_ key: String) -> [JSONObject] { (self[key]?.array ?? []).compactMap(\.object) }
    /// A list of words, or of objects that have names.
    func names(_ key: String) -> [String] { self[key]?.tagNames?.compactMap(\.nonBlank) ?? [] }

    /// Seconds since 1970, from a count of which `perSecond` make one. Nil for zero, and outside the calendar.
    func instant(_ key: String, perSecond: Double = 1000) -> Int? {
        guard let count = number(key), count != 0, (-6e10..<2.5e11).contains(count / perSecond) else { return nil }
        return Int((count / perSecond).rounded(.down))
    }
}

extension String {
    /// Trimmed. Nil if nothing is left.
    var nonBlank: String? { isBlank ? nil : trimmed }
}
