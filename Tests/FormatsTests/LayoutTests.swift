import DaybookFormats
import DaybookModel
import Support
import Testing

/// Journals that people lay out themselves.
@Suite struct LayoutTests {
    @Test(arguments: [
        (
            "log.md", "# Bees\n\n### Week 1: April 4, 2022. Frames\nA\n### Week 2: 11 April 2022\nB",
            "2022-04-04|Week 1: Frames|A;2022-04-11|Week 2|B"
        ),
        (
            "a.txt", "=====\nLog for Jan 09, 1998\n=====\n\nA\n\n=====\nLog for Jan 12, 1998\n=====\nB",
            "1998-01-09|Log|A;1998-01-12|Log|B"
        ),
        ("a.txt", "*** 2020-01-30 Snow ***\nA\n*** 2020-01-31 ***\nB", "2020-01-30|Snow|A;2020-01-31||B"),
        ("a.md", "# Log\n- 2020-01-30: A\n  - more\n- **2020-01-31** B", "2020-01-30||A\n  - more;2020-01-31||B"),
        ("a.txt", "30 Jan 2020 - A\n31 Jan 2020 - B\n", "2020-01-30||A;2020-01-31||B"),
        ("a.txt", "30 Jan 2020 Snow\n----\nA\n\n31 Jan 2020 Thaw\n----\nB", "2020-01-30|Snow|A;2020-01-31|Thaw|B"),
        ("a.txt", "\tDate:\t5 March 2024\n\nA\n\n\tDate:\t6 March 2024\n\nB", "2024-03-05||A;2024-03-06||B"),
        ("2019/07.md", "## 7月1日(月)\nA\n## 2日\nB", "2019-07-01||A;2019-07-02||B"),
        (
            "2019-07.md", "---\ncreated: 2019-06-30\n---\n## Monday 1st\nA\n## 2 - Sea\nB",
            "2019-07-01||A;2019-07-02|Sea|B"
        ),
        ("2019/July.md", "## 07/01\nA\n## 02.07. 18:05 Sea\nB", "2019-07-01||A;2019-07-02T18:05:00+00:00|Sea|B"),
        ("Tagebuch 2019.txt", "Montag, 1. Juli\nA\n\n3. August\nB", "2019-07-01||A;2019-08-03||B"),
        ("a.md", "# 2019\n## July\n### 1\nA\n## August\n### 3rd\nB", "2019-07-01||A;2019-08-03||B"),
        ("a.md", "## December 30, 2019\nA\n## January 2: The thaw\nB", "2019-12-30||A;2020-01-02|The thaw|B"),
        ("a.md", "## Day 1: 7/1/19\nA\n## Day 2: 7/20/19\nB", "2019-07-01|Day 1|A;2019-07-20|Day 2|B"),
        ("2019/19-07-01.md", "A", "2019-07-01||A"), ("2019/190701.md", "A", "2019-07-01||A"),
        ("2019-07-01 Trip/sea.md", "A", "2019-07-01|sea|A"), ("2019/07/01/sea.md", "A", "2019-07-01|sea|A"),
        (
            "a.txt", "==== \nLog\u{A0}for\u{A0}Jan\u{A0}9, 1998 \n==== \nA\n==== \nLog for Jan 12, 1998\nB",
            "1998-01-09|Log|A;1998-01-12|Log|B"
        ),
        ("2019/0701 Sea.md", "A", "2019-07-01|Sea|A"), ("2019/July 1.md", "A", "2019-07-01||A"),
        ("Juli 2019/01.md", "A", "2019-07-01||A"), ("2019/x.md", "# 1 July\nA", "2019-07-01||A"),
        ("x.md", "# Sea\nDate: 1 July 2019\n\nA", "2019-07-01|Sea|Date: 1 July 2019\n\nA"),
        ("2019-W27.md", "A", "2019-07-01|2019-W27|A"), ("2019-Q3.md", "A", "2019-07-01|2019-Q3|A"),
        ("x.md", "---\ncreated: 1561982400000\n---\nA", "2019-07-01T12:00:00+00:00|x|A"),
        ("x.md", "---\ndate: 201907011200\n---\nA", "2019-07-01T12:00:00+00:00|x|A"),
        ("2019-07-01.wiki", "= Sea =\n:boat:\n== Noon ==\nA", "2019-07-01|Sea|:boat:\n## Noon\nA"),
        (
            "2019/07/01.txt",
            "Content-Type: text/x-zim-wiki\nCreation-Date: 2019-07-09T08:00:00+02:00\n\n====== Monday 01 Jul 2019 ======\nA",
            "2019-07-01||A"
        ),
    ])
    func datesComeFromPathNameAndHeading(path: String, text: String, expected: String) throws {
        let imported = try Imported(folder: [path: text])
        #expect(imported.lines.joined(separator: ";") == expected)
    }

    @Test(arguments: [
        "# Plan\n## 1. Method\nA\n## 2. Results\nB", "## 1.2.10\nA\n## 1.2.11\nB",
        "## 1.2 Method\nA\n## 1.3 Results\nB",
        "- 3-4 eggs\n- 1/2 cup of milk",
        "# Jobs\n- [ ] 2030-01-05 Tax\n- [ ] 2030-02-05 Rent", "# Days\n- [[2030-01-05]]\n- [[2030-01-06]]",
        "# Trip\n## Packing\n## Route\n## Ferry on 2030-01-05\n## Money\n## Back by 2030-01-09",
        "We left on a wet day, the\n5 March 2020 of that year, and came back on\n9 March 2020 in the sun.",
    ])
    func otherNotesStayWhole(text: String) throws {
        #expect(try Imported(folder: ["2019/07/note.md": text]).records.map(\.isDatedByFile) == [true])
    }

    @Test func manyDatedLinesCountEvenBelowAPreface() throws {
        let days = (1...9).map { "July \($0), 2019. Fair.\n\n" }.joined()
        let imported = try Imported(String(repeating: "Preface.\n\n", count: 20) + days, name: "a.txt")
        #expect(imported.entries.map(\.date.iso) == (1...9).map { "2019-07-0\($0)" })
    }

    @Test func theWarningComesFirstWhenMostEntriesAreUndated() throws {
        let most = try Imported(folder: ["a.md": "## May 3\nA\n## May 4\nB", "b.md": "B", "2024-03-05.md": "C"])
        #expect(most.remarks.first == .mostlyUndated(count: 2, total: 3))
        #expect(most.remarks.contains(.tally(.headingsWithoutYear, count: 1, examples: ["a.md"])))
        let few = try Imported(folder: ["a.md": "A", "2024-03-04.md": "B", "2024-03-05.md": "C"])
        #expect(!few.remarks.contains { $0.isWarning })
    }

    @Test func aNoteAnswersToTheKeyThatItHadWithoutItsDate() throws {
        #expect(try Imported(folder: ["2019/0701.md": "A"]).records.map(\.formerKeys) == [["note/2019/0701.md/"]])
        let sections = try Imported(folder: ["2019/07.md": "## July 1\nA\n## July 2\nB"])
        #expect(
            sections.records.map(\.formerKeys) == [
                ["note/2019/07.md/", "note/2019/07.md/2019-07-01"], ["note/2019/07.md/2019-07-02"],
            ])
    }

    @Test func theOtherMonthsTellWhichLanguageIsMeant() throws {
        func days(_ first: String) throws -> Imported { try Imported("date,text\n5 listopada 2020,a\n\(first),b\n") }
        #expect(try days("5 stycznia 2021").entries[0].date.iso == "2020-11-05")
        #expect(try days("5. siječnja 2021.").entries[0].date.iso == "2020-10-05")
        #expect(try days("2021-01-05").remarks.contains(.doubtfulMonth(word: "listopada", month: 11)))
    }

    @Test func aLanguageThatTheJournalLacksIsNamed() throws {
        let imported = try Imported(
            "date,text\n2020-01-01,Ich habe nicht geschlafen und bin auch mit dem Rad zur Arbeit.\n")
        #expect(imported.notes.contains("config languages en,de"))
    }

    @Test(arguments: [
        (
            "20190701", "* Monday, 07/01/19\n** 18:05 Gate  :garden:\nA\n*** Hinge\n** TODO Paint",
            "2019-07-01T18:05:00+00:00|Gate|A\n## Hinge;2019-07-01|TODO Paint|"
        ),
        (
            "20190101", "* 1/7/19\n:PROPERTIES:\n:CREATED: 20190701\n:END:\nA\n** 9:00 B",
            "2019-07-01||A;2019-07-01T09:00:00+00:00|B|"
        ),
        (
            "2019-07-01.org", "#+TITLE: Monday\n* 10:00 A\n[[https://a.example][Map]]",
            "2019-07-01T10:00:00+00:00|A|[Map](https://a.example)"
        ),
        ("t.org", "* 2019\n** 2019-W27\n*** 2019-07-01 Monday\n**** A\nB", "2019-07-01|A|B"),
        (
            "t.org", "#+date: 2019-01-01\n* Inbox\nA\n** [2019-07-01 Mo 08:00] B\nC",
            "2019-07-01T08:00:00+00:00|B|C;2019-01-01|t|## Inbox\nA"
        ),
    ])
    func org(name: String, text: String, expected: String) throws {
        #expect(try Imported(text, name: name).lines.joined(separator: ";") == expected)
        #expect(try Imported(folder: [name: text, "z.png": ""]).lines.joined(separator: ";") == expected)
    }

    @Test(
        arguments: [
            [
                ".obsidian/daily-notes.json": #"{"format": "DD.MM.YY", "template": "T"}"#, "T.md": "{{date}}",
                "03.04.24.md": "A",
                "b.png": "", "log.md": "---\ntags: x\n---\n## 2024-03-05\nB\n## 2024-03-06\nC",
            ],
            [
                "01.02.2024.md": "A", "25.02.2024.md": "B", "j.txt": "[2024-03-05 10:00] C",
                "t.org": "* 2019-07-01\n** D",
            ],
            ["logseq/config.edn": "{}", "logseq/bak/a.md": "Old", "journals/2024_03_05.md": "- A", "pages/b.md": "-"],
            ["2024/03/05.txt": "[2024-03-05 10:00] A\n[11:00] B"],
        ] as [[String: String]])
    func oneFileAloneReadsAsInItsFolder(files: [String: String]) throws {
        let folder = try Scratch()
        for (path, text) in files { try folder.write(path, text) }
        let paths = files.keys.sorted()
        let notes = NoteFiles(root: folder.folder, isFolder: true, paths: paths, options: Imported.options)
        let records = try paths.flatMap { try notes.read($0).records.map(\.record) }
        #expect(try !records.isEmpty && records == Imported(path: folder.folder).records)
        withExtendedLifetime(folder) {}
    }
}
