import DaybookModel
import DaybookSystem
import DaybookText

/// A format that Daybook knows but does not read. It is refused by name, since a looser reader would misread it.
enum ForeignFormat {
    case encryptedJrnl, dayOneClassic, dayOneText, org, appleJournal, evernote, joplin, journey, diarium
    case daylioBackup, googleKeep, simplenote, redNotebook, realm, spreadsheet, document, webPage, xml, sqlite

    func refusal(of source: String) -> Problem {
        let (name, advice) = description
        return Problem("\(source) is \(name), which Daybook does not read.", next: advice)
    }

    private var description: (name: String, advice: String) {
        let convert =
            "Convert it to Markdown files, or to CSV or JSON with a date and a text for each entry, and import that."
        let viaObsidian = "Convert it to Markdown, for example with Obsidian's Importer plugin, and import that folder."
        let viaDayOne = "In Day One, export the journal as JSON, and import that zip file."
        return switch self {
        case .encryptedJrnl:
            ("an encrypted jrnl journal", "Run `jrnl --format json > journal.json`, then import that file.")
        case .dayOneClassic:
            ("a Day One classic journal", "Open it in Day One or jrnl, export it as JSON, and import that.")
        case .dayOneText: ("Day One's plain-text export", viaDayOne)
        case .org: ("an Org journal", "Convert it with `pandoc -f org -t gfm`, and import the Markdown.")
        case .appleJournal:
            (
                "an Apple Journal export or database",
                "Export the entries from the app, convert them with Obsidian's Importer plugin, and import that folder."
            )
        case .evernote: ("an Evernote export (ENEX)", viaObsidian)
        case .joplin:
            (
                "a Joplin export (JEX or RAW)",
                "In Joplin, export as \"Markdown + Front Matter\", and import that folder."
            )
        case .journey: ("a Journey export", convert)
        case .diarium: ("a Diarium export or backup", convert)
        case .daylioBackup: ("a Daylio backup", "In Daylio, export the entries as CSV, and import that file.")
        case .googleKeep: ("a Google Keep export", viaObsidian)
        case .simplenote: ("a Simplenote export", "Unpack it, and import a folder with only its .txt files.")
        case .redNotebook:
            ("a RedNotebook journal", "In RedNotebook, export it as text with a date above each day, and import that.")
        case .realm: ("a Realm database", "Open it in Realm Studio, save the data as JSON, and import that file.")
        case .spreadsheet:
            ("a spreadsheet or office document", "Save it as CSV or as plain text, and import that file.")
        case .document: ("a PDF or RTF document", "Save it as plain text, and import that file.")
        case .webPage: ("an HTML page", convert)
        case .xml: ("an XML file", convert)
        case .sqlite:
            (
                "an SQLite database from neither Daybook nor Core Data",
                "Pipe a table in: sqlite3 -json FILE 'SELECT * FROM notes' | daybook import -"
            )
        }
    }
}

extension ForeignFormat {
    /// From a file's first bytes, undecoded.
    init?(signature head: [UInt8]) {
        let signatures: [([UInt8], ForeignFormat)] = [
            (Array("JRNLv3".utf8), .encryptedJrnl), (Array("gAAAAA".utf8), .encryptedJrnl),
            (Array("%PDF-".utf8), .document),
            (Array("{\\rtf".utf8), .document), ([0xD0, 0xCF, 0x11, 0xE0], .spreadsheet),
        ]
        let isRealm = head.dropFirst(16).starts(with: "T-DB".utf8) && head.prefix(16).contains { $0 == 0 || $0 == 0xFF }
        guard let format = isRealm ? .realm : signatures.first(where: { head.starts(with: $0.0) })?.1 else {
            return nil
        }
        self = format
    }

    /// From the start of a text file.
    init?(text head: ArraySlice<UInt8>, of file: InputFile) {
        let (first, start) = (head.firstLine, String(utf8: head.prefix(4096)))
        let isNote = NoteFolder.suffixes.contains(file.suffix)
        if first.opens(with: "<") && !isNote {
            let marks: [(String, ForeignFormat)] = [
                ("<en-export", .evernote), ("<key>Creation Date", .dayOneClassic), ("pageHeader", .appleJournal),
                ("<?xml", .xml),
            ]
            self = marks.first { String(utf8: head).has($0.0) }?.1 ?? .webPage
        } else if start.opens(with: "\tDate:\t") {
            self = .dayOneText
        } else if file.suffix == "org"
            || (!isNote && (first.opens(with: "#+") || (first.opens(with: "* ") && start.has("\n** "))))
        {
            self = .org
        } else if Self.isRedNotebook(head, of: file) {
            self = .redNotebook
        } else if file.stem.isUUID && String(utf8: head.suffix(100)).has("\ntype_: ") {
            self = .joplin
        } else {
            return nil
        }
    }

    /// A month of YAML, which may be written as a flow map and so look like JSON.
    static func isRedNotebook(_ head: ArraySlice<UInt8>, of file: InputFile) -> Bool {
        guard file.suffix == "txt", file.stem.utf8.count == 7, (file.stem + "-01").isDate else { return false }
        let start = String(utf8: head.prefix(4096)).trimmed
        let keys = [" text: ", "{text: ", "'text': ", "\"text\": ", "!!python/unicode"]
        let day = start.cut(at: ":")?.before.drop { $0 == "{" }
        return start == "{}" || (day?.isNumber == true && start.has(anyOf: keys))
    }

    /// From one of a JSON file's objects.
    init?(object: JSONObject, list: String) {
        if object.has("date_journal") || object.has("dateOfJournal") {
            self = .journey
        } else if object.has("userEditedTimestampUsec") {
            self = .googleKeep
        } else if list == "activeNotes" || list == "trashedNotes" {
            self = .simplenote
        } else if object.has("date", "html"),
            object.has("heading")
                || !object.members.contains(where: { $0.key != "html" && FieldRole.usual(for: $0.key)?.role == .body })
        {
            self = .diarium
        } else if list == "dayEntries" {
            self = .daylioBackup
        } else {
            return nil
        }
    }

    /// From the path of one file in a folder or archive.
    init?(member file: InputFile) {
        if file.suffix == "doentry" {
            self = .dayOneClassic
        } else if file.suffix == "html" && file.components.dropLast().last == "Entries" {
            self = .appleJournal
        } else if file.path == "backup.daylio" {
            self = .daylioBackup
        } else if ["[Content_Types].xml", "META-INF/manifest.xml", "Index/Document.iwa"].contains(file.path) {
            self = .spreadsheet
        } else {
            return nil
        }
    }

    init?(tables: [String]) {
        if tables.contains("ZJOURNALENTRYMO") {
            self = .appleJournal
        } else if tables.contains("Z_PRIMARYKEY") {
            return nil
        } else {
            self = Set(tables).isSuperset(of: ["Entries", "EntryTags"]) ? .diarium : .sqlite
        }
    }
}
