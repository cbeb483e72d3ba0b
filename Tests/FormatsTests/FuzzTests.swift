import DaybookMessages
import DaybookModel
import DaybookSystem
import Foundation
import Support
import Testing

@testable import DaybookFormats

/// Damaged input may be read or refused, but must never trap. Set FUZZ_ROUNDS for a longer run.
@Suite struct FuzzTests {
    private static let rounds: Int = ProcessInfo.processInfo.environment["FUZZ_ROUNDS"].flatMap { Int($0) } ?? 60
    private static let signs: [String] = [
        "\"", "\\", "[", "]", "{", "}", ",", ":", "\n", "\r", "#", "*", "&", "-", "é", "\0", "9999999999999999999",
        "1e999", "-1", "'''", "\\u",
    ]

    private func eachMutation(of seed: [UInt8], _ body: ([UInt8]) throws -> Void) rethrows {
        var random = Seeded(seed.count)
        for _ in 0..<Self.rounds {
            var bytes = seed
            for _ in 0..<Int.random(in: 1...4, using: &random) where !bytes.isEmpty {
                let start = Int.random(in: bytes.indices, using: &random)
                let range = start..<min(bytes.count, start + Int.random(in: 1...12, using: &random))
                switch Int.random(in: 0..<9, using: &random) {
                case 0: bytes.removeSubrange(start...)
                case 1: bytes.removeSubrange(range)
                case 2: bytes.insert(contentsOf: bytes[range], at: Int.random(in: bytes.indices, using: &random))
                case 3...5: bytes[start] = .random(in: 0...255, using: &random)
                default: bytes.insert(contentsOf: (Self.signs.randomElement(using: &random) ?? "").utf8, at: start)
                }
            }
            try body(bytes)
        }
    }

    private func expectRecordsOrProblem(_ bytes: [UInt8], name: String) throws {
        do {
            let entries = try Imported(bytes: bytes, name: name).entries
            #expect(entries.allSatisfy { $0.date.isInCalendar })
            for format in ExportFormat.allCases where !format.isFolder { _ = try exported(entries, as: format) }
        } catch let problem as any Fact {
            #expect(!Message(problem).nextStep.isEmpty)
        }
    }

    @Test(arguments: [
        (
            "a",
            #"{"uuid": "u", "date": "2024-03-05T10:00:00+01:00", "modified": 1709661900, "tags": ["a"], "metadata": {"a": [1]}}"#
                + "\n{\"date\": 45384.5}"
        ),
        (
            "a",
            #"[{"Memo":"1"},["2"],{"text":"3","at":"4","tags":"5","me":"2"},"Rain","2031-02-09T08:00:00.000Z",["3"]]"#
        ),
        ("a", DayOneTests.journal),
        ("a", "[2024-03-05 10:00:00 PM] Hé *\nbody\n[25.03.2024 10:00] b"),
        ("a", "2024-03-05 10:00 Hé\n5 March 2024 11:00 am b*"),
        (
            "a.csv",
            "Title\nfull_date;weekday;time;mood;activities;note\n2024-03-05;Tue;6:05 pm;ok;a | b;\"é\n\"\"<br>\";x"
        ),
        ("a.md", "---\ndate: 2024-03-05\ntags: &t [a, {name: b}]\nx: *t\ny: |\n  é\n---\n# T\nbody"),
        ("a.md", "+++\ndate = 2024-03-05\ntags = ['a', \"\\u00e9\\n\"]\n[t]\nx = {y = \"\"\"\nz\"\"\"}\n+++\nbody"),
        (
            "a.md",
            "---\ndate: 2024-03-05\nmetadata: '{\"a\": 1}'\nuuid: u\nmodified: 2024-03-05T10:00:00Z\ndaybook: x\n---\nbody"
        ),
        ("a.md", "# 2024\n## [[2024-03-05]] é\n```\n# a\n```\n## March 6, 2024 10:00 - b\n---\n"),
        (
            "2019-07.md",
            "# Juli 2019\n## Day 1: 1 July - é\n## 7月2日(火)\n## Wed 3rd 10:00\n## 04.07. x\n- 07/05: y\n== 2019-W27 =="
        ),
        ("a.txt", "----\nLog for Jan 09, 1998\n----\na\n\nLog for Jan 12, 1998\n5 listopada 2020: é"),
        (
            "a.org",
            "#+title: é\n* 2019\n** 2019-07-01 Mon\n:PROPERTIES:\n:CREATED: [2019-07-01]\n:END:\n*** 10:00 [[a][b]] :c:\n* <2019-07-02 9:00>"
        ),
        ("2019-07-01.wiki", "%title é\n= a =\n:b:c:\n- [[2019-07-02]]"),
        ("a", #"{"2024-03-05": [{"text": "a"}], "2024-03-06": "b"}"#),
        ("2024_03_05.org", "* Tuesday, 03/05/2024\n** #[[a b]]\n:PROPERTIES:\n:ID: 1\n:END:\nid:: 1\ntags:: a"),
    ])
    func text(name: String, seed: String) throws {
        try eachMutation(of: Array(seed.utf8)) { try expectRecordsOrProblem($0, name: name) }
    }

    @Test(arguments: AppSamples.all.indices)
    func apps(index: Int) throws {
        let (name, text) = AppSamples.all[index]
        try eachMutation(of: Array(text.utf8)) { try expectRecordsOrProblem($0, name: name) }
    }

    @Test func html() throws {
        let seed =
            "<h1>a</h1><ol start=9><li><b><a href='a://b'>a://b</a></b><pre>é\n</pre></ol><table><tr><td><i>x</table><blockquote><br>&#233;"
        try eachMutation(of: Array(seed.utf8)) {
            _ = try HTMLConverter.markdown(of: String(decoding: $0, as: UTF8.self))
        }
    }

    @Test func archives() throws {
        try eachMutation(of: zip(["d/2024/03/05 é.md": "a", "d/202403051830.txt": "b"])) {
            try expectRecordsOrProblem($0, name: "a")
        }
    }

    @Test func fileNames() {
        for path in ["2024/03-March/05 é.md", "x/é_202403051830 b.md"] {
            eachMutation(of: Array(path.utf8)) { bytes in
                let path = String(decoding: bytes, as: UTF8.self)
                #expect(
                    NoteName(InputFile(name: path, path: path, size: 0, modified: nil) { { [] } }).date?.isDate != false
                )
            }
        }
    }

    @Test func propertyLists() throws {
        let seed = try CoreDataTests.archived(["sea", "霧", String(repeating: "long ", count: 5)])
        eachMutation(of: seed) { _ = PropertyList.value(ofBlob: $0) }
        // A change of length moves the trailer, so single bytes are also changed in place.
        for index in seed.indices {
            for byte: UInt8 in [0, 0x23, 0x8F, 0xFF] {
                var bytes = seed
                bytes[index] = byte
                _ = PropertyList.value(ofBlob: bytes)
            }
        }
    }

    @Test func chunksMayEndAnywhere() throws {
        let text = "\u{FEFF}é猫\r\n🌧\r\rend"
        for encoding in [String.Encoding.utf8, .utf16LittleEndian] {
            var rest = Array(try #require(text.data(using: encoding)))[...]
            let file = InputFile(name: "", path: "", size: 0, modified: nil) { { rest.popFirst().map { [$0] } ?? [] } }
            let stream = try file.text(encoding: nil)
            #expect(try (0..<5).map { _ in try stream.nextLine() } == ["é猫", "🌧", "", "end", nil])
        }
    }
}
