import DaybookModel
import DaybookSystem
import DaybookText

/// A format that Daybook knows but does not read. It is refused by name, since a looser reader would misread it.
package enum ForeignFormat: Sendable {
    case appleJournalDatabase, realm, spreadsheet, document, webPage, xml, sqlite, gpg, otherArchive

    func refusal(of source: String) -> ImportError { .foreign(self, source: source) }
}

extension ForeignFormat {
    static let encryptedJrnl: Self = .gpg, dayOneClassic: Self = .xml, dayOneText: Self = .xml, org: Self = .xml
    static let appleJournal: Self = .webPage, evernote: Self = .xml, joplin: Self = .xml, journey: Self = .xml
    static let diarium: Self = .xml, daylioBackup: Self = .xml, googleKeep: Self = .xml, simplenote: Self = .xml
    static let redNotebook: Self = .xml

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
