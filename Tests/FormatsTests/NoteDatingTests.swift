import DaybookModel
import Testing

@Suite struct NoteDatingTests {
    @Test func aSectionIsKnownByItsHeading() throws {
        let old = "## 2024-03-05 Walk\nOne\n## 2024-03-05 18:00\nTwo\n"
        let before = try Imported(old, name: "a.md").records.map(\.identity)
        let after = try Imported("## 2024-03-05 Tea\n## 2024-03-05 09:00\n" + old, name: "a.md").records.map(\.identity)
        #expect(Array(after.suffix(2)) == before && !after.prefix(2).contains(where: before.contains))
    }

    @Test func onlyAnUndatedNoteIsDatedByItsFile() throws {
        #expect(
            try Imported(folder: ["2024-03-05.md": "A", "b.md": "B"]).records.map(\.isDatedByFile) == [false, true])
    }

    @Test(arguments: [
        ("---\ndate: 2024-03-05\n---\n# Changes\n## 2019-01-01 v1\n## 2019-02-01 v2", "Changes"),
        ("# Dentist\nNext visit:\n\n12 March 2027\n\nBring card", "Dentist"),
        ("# Meeting notes\nWe met.\n## 2030-01-05 deadline\nSoon", "Meeting notes"),
        ("# Diary\n## 2030-01-05 Walk\nFar", "Walk"),
    ])
    func aNoteThatMentionsADateStaysWhole(text: String, title: String) throws {
        #expect(try Imported(folder: ["a.md": text]).entries.map(\.title) == [title])
    }

    @Test(arguments: ["YYYY-MM-DD", "YYYY/MM-DD", "[Day] YY-MM-DD"])
    func aYearFirstPatternGivesNoOrder(format: String) {
        expectRefusal("--date-order") {
            try Imported(folder: [
                ".obsidian/daily-notes.json": "{\"format\": \"\(format)\"}", "Invoice 03.04.2024.md": "A",
            ])
        }
    }

    @Test(arguments: [
        ("YY-MM-DD", "24-03-05", "2024-03-05|"), ("DDMMYYYY", "Days/05032024 Walk", "2024-03-05|Walk"),
        ("DDMMYYYY", "20121103", "2012-11-03|"),
        ("YYYY/[Week] w/MMM Do, ddd", "2024/Week 10/Mar 5th, Tue", "2024-03-05|"),
        ("YYYY/MM/D.M.YY", "Old/5.3.24", "2024-03-05|"), ("YYMMDD-HHmm", "240305-1805", "2024-03-05T18:05:00+00:00|"),
    ])
    func obsidiansPatternReadsNames(format: String, path: String, expected: String) throws {
        let imported = try Imported(folder: [
            ".obsidian/daily-notes.json": "{\"format\": \"\(format)\"}", path + ".md": "A",
        ])
        #expect(imported.lines == [expected + "|A"])
    }

    @Test(arguments: [
        ("Plan for 2032-01-01", "2024-03-05|Plan for 2032-01-01"), ("2032-01-01 Plan", "2032-01-01|Plan"),
        ("Days/Log 2032-01-01", "2032-01-01|Log"), ("daily_20320101", "2032-01-01|daily"),
    ])
    func createdBeatsADateThatTheNameMentions(path: String, expected: String) throws {
        let imported = try Imported(folder: [
            ".obsidian/daily-notes.json": #"{"folder": "Days/"}"#, path + ".md": "---\ncreated: 2024-03-05\n---\nA",
        ])
        #expect(imported.lines == [expected + "|A"])
    }

    @Test func onlyAFenceAsLongAsItsOpenerCloses() throws {
        let text = "## 2024-03-05 A\n````\n```\n## 2024-03-06 Code\n```\n````\n## 2024-03-07 B"
        #expect(try Imported(text, name: "a.md").entries.map(\.title) == ["A", "B"])
    }

    @Test func jsonFrontMatterOnOneLine() throws {
        let imported = try Imported(folder: [
            "2024-03-05.md": "{\"a\":1}", "b.md": "{\"date\":\"2031-02-11\",\"title\":\"x\"}\nText",
        ])
        #expect(imported.lines == ["2024-03-05||{\"a\":1}", "2031-02-11|x|Text"])
    }
}
