import DaybookModel
import Testing

/// What spreadsheets, Notion and Obsidian write without being asked.
@Suite struct EverydayExportTests {
    @Test func theReportSaysHowShortYearsWereRead() throws {
        let imported = try Imported("date,text\n3/25/68,a\n25-Mar-24,b\n4/2/27,c")
        #expect(imported.lines == ["1968-03-25||a", "2024-03-25||b", "1927-04-02||c"])
        #expect(imported.notes.contains("1927 to 2026, so \"3/25/68\" is in 1968"))
    }

    @Test func aDayCountKeepsItsTimeColumn() throws {
        #expect(try Imported("date,time,text\n45356,08:00,a").lines == ["2024-03-05T08:00:00+00:00||a"])
    }

    @Test func aRangeIsDatedByItsStart() throws {
        let imported = try Imported("Name,Date,Notes\nTrip,\"March 6, 2024 → March 9, 2024\",Far", name: "a.csv")
        #expect(imported.lines == ["2024-03-06|Trip|Far"])
        #expect(imported.entries.first?.metadata["until"] == .string("March 9, 2024"))
    }

    @Test(arguments: [
        ("5. März 2024 Regen", "Regen"), ("2024年3月5日(火) 雨", "雨"), ("2024年3月5日 日記", "日記"), ("2024年3月5日（火）雨", "雨"),
        ("5 марта 2024 г.", ""), ("2024-03-05 Dienstag", ""), ("To do 2024-03-05", "To do"), ("Sam 2024-03-05", "Sam"),
    ])
    func aNameKeepsItsTitle(name: String, title: String) throws {
        #expect(try Imported("a", name: name + ".md").lines == ["2024-03-05|\(title)|a"])
    }

    @Test func templatesAndDrawingsAreNoEntries() throws {
        let imported = try Imported(folder: [
            ".obsidian/plugins/templater-obsidian/data.json": #"{"templates_folder": "Meta/"}"#, "Meta/Day.md": "a",
            "Templates/Day.md": "# {{date}}", "Templates/2024-03-05.md": "Mine", "Map.excalidraw.md": "data",
        ])
        #expect(imported.lines == ["2024-03-05||Mine"])
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func runsOfLineEndsAreKeptAndCounted(end: String) throws {
        let (run, kept) = (String(repeating: end, count: 200_000), String(repeating: "\n", count: 200_000))
        for start in ["[2024-03-05 10:00] T", "# 2024-03-05 T"] {
            #expect(try Imported(start + end + "a" + run + "b").entries.map { $0.body == "a" + kept + "b" } == [true])
        }
        expectRefusal("line 200002") { try Imported("date,text\n2024-03-05,a" + run + "soon,b", name: "a.csv") }
    }

    @Test func tooManyColumnsAreRefused() {
        let header = (0..<20_000).map { ",c\($0)" }.joined()
        expectRefusal("1,000 columns") { try Imported("date,text" + header + "\n2024-03-05,a", name: "a.csv") }
    }
}
