import DaybookModel
import Testing

@Suite struct HeadingDateTests {
    @Test(arguments: [
        ("fr 2018.md", ["lun. 2 avril", "mar. 3 avril"], ["2018-04-02|", "2018-04-03|"]),
        ("es 2018.md", ["lun 2 abril", "mar 3 abril"], ["2018-04-02|", "2018-04-03|"]),
        ("2018.md", ["Mar 2 Tea", "Mar 3 April came"], ["2018-03-02|Tea", "2018-03-03|April came"]),
        (
            "Log 2018.md", ["5 March", "6 March 0930", "7 March 1830", "8 March 1500 words"],
            ["2018-03-05|", "2018-03-06|0930", "2018-03-07|1830", "2018-03-08|1500 words"]
        ),
        ("Log 2018.md", ["6 March 1985", "March 7, 1830"], ["1985-03-06|", "1830-03-07|"]),
        ("2019-12.md", ["Dec 31", "Jan 1"], ["2019-12-31|", "2020-01-01|"]),
        ("2025-W01.md", ["Dec 30", "Jan 2"], ["2024-12-30|", "2025-01-02|"]),
        (
            "a.md", ["March 9-11, 2018", "20–24 March 2018 Hills"],
            ["2018-03-09|March 9-11, 2018", "2018-03-20|20–24 March 2018 Hills"]
        ),
        ("a.md", ["6 ARALIK 2018", "7 NİSAN 2019", "8 ΜΑΡΤΙΟΥ 2020"], ["2018-12-06|", "2019-04-07|", "2020-03-08|"]),
        ("2018-03.md", ["Mo 5.3.", "Di 6.3."], ["2018-03-05|", "2018-03-06|"]),
        ("2018-10.md", ["пн, 1 окт.", "вт, 2 окт."], ["2018-10-01|", "2018-10-02|"]),
    ])
    func headingsAreDated(name: String, headings: [String], expected: [String]) throws {
        let text = headings.map { "## \($0)\nText\n" }.joined()
        #expect(try Imported(text, name: name).lines == expected.map { $0 + "|Text" })
    }

    @Test(arguments: ["February", "févr."])
    func aMonthOfAnOrgDateTreeIsNoDay(month: String) throws {
        let text = "* 2031\n** 2031-02 \(month)\n*** 2031-02-09 Sunday\n**** Mended the gate\n"
        #expect(try Imported(text, name: "a.org").lines == ["2031-02-09|Mended the gate|"])
    }

    @Test func aLogThatGrowsAnswersToItsKeyAsOneNote() throws {
        let first = "## Day 1: March 5, 2018\nOne\n"
        let note = try #require(Imported(folder: ["log.md": first]).records.first)
        let grown = try Imported(folder: ["log.md": first + "## Day 2: March 6, 2018\nTwo\n"]).records
        #expect(grown.map { $0.formerKeys.contains { note.identity == .key($0) } } == [true, false])
    }

    @Test func aTagMayHaveAThousandAttributes() throws {
        func export(inHTML: Int = 0, inXML: Int = 0) throws -> Imported {
            let bare = (0..<inHTML).map { " a\($0)" }.joined()
            let quoted = (0..<inXML).map { " a\($0)='b c'" }.joined()
            let content = "<content><![CDATA[<div\(bare)>Text</div>]]></content>"
            let note = "<note><created\(quoted)>20200101T100000Z</created>\(content)</note>"
            return try Imported("<en-export>\(note)</en-export>", name: "a.enex")
        }
        #expect(try export(inHTML: 1000, inXML: 1000).entries.map(\.body) == ["Text"])
        expectRefusal("attributes") { try export(inHTML: 1001) }
        expectRefusal("attributes") { try export(inXML: 1001) }
    }
}
