import DaybookFormats
import DaybookSQLite
import DaybookSystem
import Foundation
import Support
import Testing

@Suite struct DetectionTests {
    @Test(arguments: [
        ("j", "\u{1}\u{2}\u{3}\u{4}é\0", "neither text"), ("a", "<html><p>Hi", "HTML page"),
        ("a", "<?xml version=\"1.0\"?><a/>", "XML file"), ("a.org.gpg", "x", "gpg --decrypt"),
        ("a", String(repeating: "\0", count: 16) + "T-DB", "Realm Studio"), ("a", "%PDF-1.7", "PDF"),
        ("a", "Dear diary", "--format"),
    ])
    func otherFilesAreRefusedByName(name: String, text: String, word: String) {
        expectRefusal(word) { try Imported(text, name: name) }
    }

    @Test(arguments: [
        ("[Content_Types].xml", "<Types/>", "spreadsheet"), ("a.html", "<html>", "HTML page"),
        ("b.png", "", "no notes"),
    ])
    func otherFoldersAndArchivesAreRefusedByName(path: String, text: String, word: String) {
        expectRefusal(word) { try Imported(folder: [path: text, "z.png": ""]) }
        expectRefusal(word) { try Imported(bytes: zip([path: text, "z.png": ""])) }
    }

    @Test func theFormatFlagOverridesDetection() throws {
        #expect(try Imported("Dear diary") { $0.format = .markdown }.entries.map(\.body) == ["Dear diary"])
        expectRefusal("not an export from Google Keep") {
            try Imported(folder: ["a.md": "A", "b.md": "B"]) { $0.format = .keep }
        }
        expectRefusal("SQLite") { try Imported("Dear diary") { $0.format = .coredata } }
    }

    @Test func anEmptyFileHasNoEntriesAndSaysSo() throws {
        for text in ["", "\n", "[]", #"{"entries": []}"#, "date,text\n"] {
            #expect(try Imported(text).notes.contains("no entries"))
        }
    }

    @Test(arguments: [false, true])
    func aPipeCanBeReadTwice(isZipped: Bool) throws {
        let csv = "date,text\n03/04/2024,a\n25/04/2024,b\n"
        let (pipe, temporary) = (Pipe(), try Scratch())
        try pipe.fileHandleForWriting.write(contentsOf: isZipped ? zip(["a.csv": csv]) : Array(csv.utf8))
        try pipe.fileHandleForWriting.close()
        let imported = try Imported(path: "/dev/fd/\(pipe.fileHandleForReading.fileDescriptor)") {
            $0.environment = ["TMPDIR": temporary.folder]
        }
        #expect(imported.lines == ["2024-04-03||a", "2024-04-25||b"])
        #expect(try FileSystem.names(in: temporary.folder).isEmpty)
        withExtendedLifetime(pipe) {}
    }

    @Test(arguments: ["DELETE", "WAL"])
    func aDaybookJournalIsOnlyDetected(mode: String) throws {
        let folder = try Scratch()
        let journal = try Database(path: folder.write("journal", []), access: .readWrite)
        try journal.execute("PRAGMA journal_mode = \(mode); PRAGMA application_id = \(0x4459_4B42)")
        #expect(
            try ImportSource(path: journal.path, options: ImportOptions(zone: .utc, environment: [:], thisYear: 2026))
                .format
                == .daybook)
        withExtendedLifetime((folder, journal)) {}
    }

    @Test func whatTheReceiverThrowsPassesUnchanged() throws {
        let folder = try Scratch(["a": #"{"date": "2024-03-05"}"#])
        let source = try ImportSource(
            path: folder.path("a"), options: ImportOptions(zone: .utc, environment: [:], thisYear: 2026))
        let full = Cancelled()
        #expect(throws: full) { try source.readRecords(languages: [], progress: { _ in }, into: { _ in throw full }) }
        withExtendedLifetime(folder) {}
    }
}
