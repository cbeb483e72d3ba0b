import DaybookModel
import Foundation
import Support
import Testing

@Suite struct NotesTests {
    @Test(arguments: [
        ("2024-03-25.md", "2024-03-25|"), ("2024-03-25-Monday.md", "2024-03-25|"),
        ("25.03.2024 Sun at last.txt", "2024-03-25|Sun at last"),
        ("daily_20240325.md", "2024-03-25|daily"), ("2024-3-5-a-slug.markdown", "2024-03-05|a slug"),
        ("March 25th, 2024.md", "2024-03-25|"), ("Monday, 25 March 2024.md", "2024-03-25|"),
        ("2024年3月25日.md", "2024-03-25|"),
        ("202403251830 Idea.md", "2024-03-25T18:30:00+00:00|Idea"), ("2024/03/25.txt", "2024-03-25|"),
        ("2024/03-March/05 Walk.md", "2024-03-05|Walk"), ("2024/03/03-05.md", "2024-03-05|"),
        ("2024-03/05.md", "2024-03-05|"),
        ("2024/March/5.md", "2024-03-05|"), ("2024/03-05.md", "2024-03-05|"), ("2024/03/05-03-2023 x.md", ""),
    ])
    func datesInPaths(path: String, expected: String) throws {
        guard !expected.isEmpty else { return expectRefusal("--date-order") { try Imported(folder: [path: "Text"]) } }
        #expect(try Imported(folder: [path: "Text"]).lines == [expected + "|Text"])
    }

    @Test(arguments: [
        "\u{FEFF}--- \r\nTitle: Thé\r\ndate: 2024-03-05 18:05 +01:00\r\ntags: [a, b]\r\nmood: 3\r\n...\r\n\r\nText\r\n",
        "---\ncreated: '2024-03-05T18:05:00+01:00'\ntags: a b\nmood: 3\nempty:\n---\n# Thé\nText",
        "+++\ntitle = \"Th\\u00e9\" # why\ndate = 2024-03-05T18:05:00+01:00\ntags = [\n 'a',\n \"b\",\n]\nmood = 3\n+++\nText",
        "{\n\"title\": \"Thé\", \"date\": \"2024-03-05T18:05:00+01:00\", \"tags\": \"a, b\", \"mood\": 3\n}\nText",
    ])
    func frontMatter(note: String) throws {
        let imported = try Imported(folder: ["note.md": note])
        #expect(imported.lines == ["2024-03-05T18:05:00+01:00|Thé|Text"])
        #expect(imported.entries.first?.tags == ["a", "b"])
        #expect(imported.entries.first?.metadata == ["mood": .number("3")])
    }

    @Test func whatIsNotFrontMatterStaysText() throws {
        let broken = "---\ntitle: Plan: B\ndate: 2024-03-05\n---\nText"
        let imported = try Imported(folder: ["a.md": broken, "2024-03-06.md": "---\nJust prose\n---\nMore"])
        #expect(imported.lines == ["2024-03-06||---\nJust prose\n---\nMore", "2024-03-05|Plan: B|" + broken])
        #expect(imported.notes.contains("a.md, line 1"))
    }

    @Test func frontMatterPastALimit() {
        let aliases = (1...12).map { "a\($0): &a\($0) [" + String(repeating: "*a\($0 - 1), ", count: 9) + "]\n" }
            .joined()
        expectRefusal("limit") { try Imported("---\na0: &a0 [x]\n\(aliases)---\n") }
        expectRefusal("64 levels") { try Imported("---\na: " + String(repeating: "[", count: 500) + "\n---\n") }
        expectRefusal("64 levels") { try Imported("+++\na = " + String(repeating: "[", count: 500) + "\n+++\n") }
    }

    @Test func aNoteKeepsItsIdentityWhenItChanges() throws {
        let folder = try Scratch(["2024-03-05.md": "One", "ideas/Boat.md": "One"])
        try FileManager.default.createSymbolicLink(
            atPath: folder.path("ideas/loop"), withDestinationPath: folder.folder)
        let before = try Imported(path: folder.folder)
        let boat = try folder.write("ideas/Boat.md", "Two".utf8)
        try FileManager.default.setAttributes(
            [.modificationDate: Date(timeIntervalSince1970: 86_400)], ofItemAtPath: boat)
        let after = try Imported(path: folder.folder + "/") { $0.zone = .fixed(3600) }
        #expect(after.records.map(\.identity) == before.records.map(\.identity))
        #expect(after.lines.last == "1970-01-02T01:00:00+01:00|Boat|Two")
        #expect(after.notes.contains("no date") && after.notes.contains("ideas/Boat.md"))
        let zipped = try Imported(bytes: zip(["Diary/2024-03-05.md": "One", "Diary/ideas/Boat.md": "One"]))
        #expect(zipped.records.map(\.identity) == before.records.map(\.identity))
    }

    @Test func obsidianSettings() throws {
        let imported = try Imported(folder: [
            ".obsidian/daily-notes.json": #"{"format": "DD-MM-YYYY", "template": "Day"}"#, "Day.md": "{{date}}",
            ".trash/2024-01-01.md": "Gone",
            "03-04-2024.md": "---\ncreated: 2024-04-09 10:00\n---\n# 03-04-2024\n## 2024-05-01\n## 2024-05-02",
            "cat.png": "",
        ])
        #expect(imported.lines == ["2024-04-03||## 2024-05-01\n## 2024-05-02"])
        #expect(imported.notes.contains("Day.md") && imported.notes.contains("cat.png"))
    }

    @Test func logseq() throws {
        let imported = try Imported(folder: [
            "logseq/config.edn": "{}", "logseq/bak/2024_03_05.md": "- Stale", "journals/2024_03_04.md": "-\n",
            "journals/2024_03_05.md": "tags:: [[a b]], c\n- Saw #[[grey heron]]\n  id:: 65f\n  felt:: calm",
            "journals/2024_03_06.org": "* Wednesday, 03/06/2024\n** Rain\n:PROPERTIES:\n:ID: 1\n:END:\n",
        ])
        #expect(
            imported.lines == [
                "2024-03-05||tags:: [[a b]], c\n- Saw #[[grey heron]]\n  felt:: calm", "2024-03-06||** Rain",
            ])
        #expect(imported.entries.first?.tags == ["a b", "c", "grey heron"])
    }

    @Test func oneFileWithDateHeadings() throws {
        let imported = try Imported(
            """
            # My diary
            # 2024
            ## March
            ### 2024-03-05 18:05 The walk
            ```
            # 2024-03-06
            ```
            #### May
            called.
            ## April 2024
            ### [[2024-04-01]] Monday
            Two
            """)
        #expect(
            imported.lines == [
                "2024-03-05T18:05:00+00:00|The walk|```\n# 2024-03-06\n```\n#### May\n\ncalled.", "2024-04-01||Two",
            ])
        #expect(imported.entries.first?.metadata == ["heading": .string("My diary")])
    }

    @Test func plainTextWithDatesOnTheirOwnLines() throws {
        let imported = try Imported(
            "Tuesday, March 5, 2024\n-----\nOne\n5 March 2020 was wetter.\n\nMarch 6, 2024:\nTwo\n")
        #expect(imported.lines == ["2024-03-05||One\n5 March 2020 was wetter.", "2024-03-06||Two"])
    }
}
