import DaybookText

/// A format that Daybook knows but does not read. It is refused by name, since a looser reader would misread it.
package enum ForeignFormat: Sendable {
    case appleJournalDatabase, realm, spreadsheet, document, webPage, xml, sqlite, gpg, otherArchive

    func refusal(of source: String) -> ImportError { .foreign(self, source: source) }
}

extension ForeignFormat {
    private static let signatures: [(bytes: [UInt8], format: ForeignFormat)] = [
        (Array("%PDF-".utf8), .document), (Array("{\\rtf".utf8), .document), ([0xD0, 0xCF, 0x11, 0xE0], .spreadsheet),
        (Array("-----BEGIN PGP MESSAGE".utf8), .gpg), ([0x37, 0x7A, 0xBC, 0xAF], .otherArchive),
        (Array("Rar!\u{1A}".utf8), .otherArchive),
    ]

    /// From a file's first bytes, undecoded.
    init?(signature head: [UInt8], of file: InputFile) {
        if head.dropFirst(16).starts(with: "T-DB".utf8) && head.prefix(16).contains(where: { $0 == 0 || $0 == 0xFF }) {
            self = .realm
        } else if file.suffix == "gpg" {
            self = .gpg
        } else if let known = Self.signatures.first(where: { head.starts(with: $0.bytes) }) {
            self = known.format
        } else {
            return nil
        }
    }

    /// From the start of a text file that is no app's export.
    init?(text head: ArraySlice<UInt8>, of file: InputFile) {
        guard head.firstLine.opens(with: "<") && !NoteFolder.suffixes.contains(file.suffix) else { return nil }
        self = head.firstLine.opens(with: "<?xml") ? .xml : .webPage
    }

    /// From the path of one file in a folder or archive.
    init?(member file: InputFile) {
        guard ["[Content_Types].xml", "META-INF/manifest.xml", "Index/Document.iwa"].contains(file.path) else {
            return nil
        }
        self = .spreadsheet
    }

    init?(tables: [String]) {
        guard tables.contains("ZJOURNALENTRYMO") || !tables.contains("Z_PRIMARYKEY") else { return nil }
        self = tables.contains("ZJOURNALENTRYMO") ? .appleJournalDatabase : .sqlite
    }
}
