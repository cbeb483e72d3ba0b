import DaybookFormats
import DaybookSystem
import Foundation
import Support
import Testing

/// Text is UTF-8 unless a byte-order mark, the format or `--encoding` says otherwise.
@Suite struct EncodingTests {
    private static let table: String = "date\ttext\n2024-04-02\tCrème – “brûlée” €5\n"
    private static let lines: [String] = ["2024-04-02||Crème – “brûlée” €5"]

    @Test(arguments: [String.Encoding.utf8, .utf16BigEndian, .utf16LittleEndian, .utf32BigEndian, .utf32LittleEndian])
    func aByteOrderMarkOutranksTheOption(encoding: String.Encoding) throws {
        let data = try #require(("\u{FEFF}" + Self.table).data(using: encoding))
        #expect(try Imported(bytes: data).lines == Self.lines)
        #expect(try Imported(bytes: data) { $0.encoding = "koi8-r" }.lines == Self.lines)
    }

    @Test(arguments: ["windows-1252", "utf-16le"])
    func anyOtherEncodingMustBeNamed(name: String) throws {
        // Not every Foundation can write Windows-1252.
        let signs: [UInt16: UInt8] = [0x2013: 0x96, 0x201C: 0x93, 0x201D: 0x94, 0x20AC: 0x80]
        let western = Data(Self.table.utf16.map { signs[$0] ?? UInt8($0) })
        let wide = try #require(Self.table.data(using: .utf16LittleEndian))
        let data = name == "utf-16le" ? wide : western
        expectRefusal("diary.csv", "--encoding " + name) { try Imported(bytes: data, name: "diary.csv") }
        #expect(try Imported(bytes: data) { $0.encoding = name }.lines == Self.lines)
    }

    @Test func aStrayByteIsRefusedWithItsPlace() {
        let rows = String(repeating: "2024-04-02," + String(repeating: "plain ", count: 200) + "\n", count: 300)
        let before = Array("date,text\n\(rows)2024-04-03,It".utf8)
        expectRefusal("a.csv", "line 302", "0x92", "offset \(before.count)") {
            try Imported(bytes: before + [0x92] + "s a café".utf8, name: "a.csv")
        }
        expectRefusal("line 1", "0xC3") { try Imported(bytes: Array("caf".utf8) + [0xC3], name: "2024-04-02.md") }
    }

    @Test func xmlSaysItsOwnEncoding() throws {
        func export(declaring name: String, title: [UInt8]) -> [UInt8] {
            let start = "<?xml version='1.0' encoding = '\(name)'?><en-export><note><created>20240402T100000Z</created>"
            return Array((start + "<title>").utf8) + title + Array("</title></note></en-export>".utf8)
        }
        #expect(try Imported(bytes: export(declaring: "ISO-8859-1", title: [0xE9])).entries.map(\.title) == ["é"])
        #expect(try Imported(bytes: export(declaring: "utf-16", title: [0xC3, 0xA9])).entries.map(\.title) == ["é"])
    }

    @Test func namedEncodingsKeepEveryLetter() throws {
        #expect(try String(text: [0x5C, 0x7E, 0x89, 0x4A, 0x87, 0x40], encoding: "Shift_JIS") == "\\~雨①")
        // The converter holds the last letter back.
        #expect(try String(text: [0xF9, 0xEC], encoding: "windows-1255") == "של")
        #expect(try String(text: []) == "")
        for name in ["", "klingon"] { expectRefusal("no encoding") { try Imported("a") { $0.encoding = name } } }
    }

    @Test func aFolderIsRefusedForOneNoteButNotForAnEncryptedOne() throws {
        let folder = try Scratch(["2024-04-02.md": "A", "2024-04-03.md": "B"])
        try folder.write("2024-04-04.wiki", Array("VimCrypt~03!".utf8) + [0xD9, 0xFF])
        let imported = try Imported(path: folder.folder)
        #expect(imported.entries.count == 2 && imported.notes.contains("2024-04-04.wiki"))
        for bytes in [[0x43, 0xE9, 0x43], [0x48, 0, 0x69, 0]] as [[UInt8]] {
            try folder.write("2024-04-05.md", bytes)
            expectRefusal("2024-04-05.md", "--encoding") { try Imported(path: folder.folder) }
        }
        withExtendedLifetime(folder) {}
    }

    @Test(arguments: [[0x63, 0xE9], [0xC3, 0xA9, 0x2F, 0xFF, 0x2F], [0xF4, 0x8F, 0xBA, 0x80], []] as [[UInt8]])
    func aPathKeepsItsBytes(bytes: [UInt8]) {
        #expect(String(path: bytes).pathBytes == bytes)
    }
}
