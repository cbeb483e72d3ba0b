import DaybookModel
import Support
import Testing

@Suite struct JrnlTests {
    @Test func currentLayout() throws {
        let imported = try Imported(
            "\u{FEFF}[2030-01-02 12:15:00 AM] Owl. *\r\n[1] a note\r\n[10:30:15] a log\r\n\r\n[2030-01-03 01:00:00 PM] So *loud*\r\n[2030-01-04 09:00]"
        )
        #expect(
            imported.lines == [
                "2030-01-02T00:15:00+00:00|Owl.|[1] a note\n[10:30:15] a log", "2030-01-03T13:00:00+00:00|So *loud*|",
                "2030-01-04T09:00:00+00:00||",
            ])
        #expect(imported.entries.map(\.isStarred) == [true, false, false])
    }

    @Test func versionOneHasNoBrackets() throws {
        let imported = try Imported(
            "2012-05-01 08:00 A day at sea.*\n[2019-01-01 10:00] chat\n\n2012-05-02 09:00 - 5 gulls\n")
        #expect(
            imported.lines == [
                "2012-05-01T08:00:00+00:00|A day at sea.|[2019-01-01 10:00] chat",
                "2012-05-02T09:00:00+00:00|- 5 gulls|",
            ])
    }

    @Test func textBeforeTheFirstEntryIsKept() throws {
        let imported = try Imported("Notes to self\n[Friday, March 8 2024 10:00] Hi\nthere")
        #expect(imported.lines == ["2024-03-08T10:00:00+00:00|Hi|Notes to self\nthere"])
    }

    @Test func theOrderOfDayAndMonthIsNeverGuessed() throws {
        let text = "[03.04.2024 10:00] One\n"
        expectRefusal("line 1", "--date-order") { try Imported(text) }
        #expect(try Imported(text) { $0.dateOrder = .monthFirst }.entries.first?.date.day.iso == "2024-03-04")
        #expect(try Imported(text + "[25.04.2024 10:00] Two\n").entries.first?.date.day.iso == "2024-04-03")
        expectRefusal("line 3", "day first") { try Imported(text + "[25.04.2024 10:00] Two\n[04.26.2024 10:00] Three") }
        expectRefusal("jrnl --format json") { try Imported("[Fri 8 Mar 10:00] No year\n") }
    }

    @Test func jrnlsOwnSettingsAreUsed() throws {
        let home = try Scratch([
            ".config/jrnl/jrnl.yaml":
                "tagsymbols: '+'\njournals:\n  a: {journal: ~/a, timeformat: '%d.%m.%Y %H:%M'}\n  b: $HOME/b\ntimeformat: '%y-%m-%d %H:%M'",
            "a": "[03.04.2024 10:00] With +Ana", "b": "[24-03-05 10:00] Short",
        ])
        let entries = try ["/a", "/b"].flatMap {
            try Imported(path: home.folder + $0) { $0.environment = ["HOME": home.folder] }.entries
        }
        #expect(entries.map(\.date.day.iso) == ["2024-04-03", "2024-03-05"])
        #expect(entries.first?.tags == ["Ana"])
    }

    @Test func inAFolderThePathGivesTheDay() throws {
        let imported = try Imported(folder: [
            "2024/03/05.txt": "[09:00] One\n[01.02.2020 10:00] Two", "2024/03/notes.txt": "[2024-03-06 09:00] No",
        ])
        #expect(imported.lines == ["2024-03-05T09:00:00+00:00|One|", "2024-03-05T10:00:00+00:00|Two|"])
        #expect(imported.notes.contains("notes.txt"))
    }

    @Test func jsonExport() throws {
        let imported = try Imported(
            ###"{"tags": {"@a": 1}, "entries": [{"title": "T @a", "body": "B", "date": "2024-03-05", "time": "18:05", "tags": ["@a", "@b", "##"], "starred": true}]}"###
        )
        #expect(imported.formatName == "jrnl JSON")
        #expect(imported.lines == ["2024-03-05T18:05:00+00:00|T @a|B"])
        #expect(imported.entries.first?.tags == ["b"])
    }

    @Test func versionOneAmongNotes() throws {
        let text = "2012-05-01 08:00 One\n\n2012-05-02 09:00 Two\n"
        #expect(try Imported(folder: ["a.txt": text, "b.md": text]).entries.map(\.title) == ["One", "Two", "", ""])
    }

    @Test(arguments: ["2031-02-19 18.05", "19.02.2031 18.05.00", "2031-02-19 06.05 PM"])
    func aTimeMayHaveFullStops(date: String) throws {
        #expect(try Imported("[\(date)] a\n[1.10] b", name: "j.txt").lines == ["2031-02-19T18:05:00+00:00|a|[1.10] b"])
    }
}
