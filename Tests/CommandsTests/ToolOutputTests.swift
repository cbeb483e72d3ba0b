import Foundation
import Support
import Testing

struct ToolOutputTests {
    @Test func oneLineHasThreeColumnsWhateverTheText() throws {
        let daybook = try Binary.with("A heron,\ta tab\nand \u{1B}[31m a code.", "Another heron.")
        let rows = try daybook.run("list", "heron", "--oneline").lines.map { $0.components(separatedBy: "\t") }
        #expect(rows.map { $0.prefix(2) } == [["2", "2020-01-02"], ["1", "2020-01-01"]])
        #expect(rows.allSatisfy { $0.count == 3 && !$0[2].contains("\u{1B}") })
    }

    @Test func allLiftsThePageSize() throws {
        let daybook = try Binary.withSample()
        let total = try daybook.ids("list").count
        #expect(try daybook.run("list", "--oneline").lines.count == 10)
        #expect(try daybook.run("list", "--oneline", "-n", "all").lines.count == total)
        #expect(try daybook.object("list", "-n", "all").results.count == total)
        #expect(try daybook.ids("list", "-n", "all").count == total)
    }

    @Test func aMatchLeadsToItsFileLineAndColumn() throws {
        let daybook = try Binary.with("A heron that has no file.")
        let note = try daybook.scratch.write(
            "vault/2024-03-05.md", "---\nplace: Lisbon\n---\n\nTea.\n\nCafé heron,\tand a heron.\n")
        try daybook.run("folders", "add", "vault")
        let found = try daybook.run("search", "--vimgrep", "heron")
        #expect(found.lines == [7, 20].map { "\(note):7:\($0):Café heron, and a heron." })
        #expect(found.errors.contains("1 entry with no file"))
        let row = try #require(try daybook.object("heron", "lisbon").results.first)
        #expect(row["path"] as? String == note && row["line"] as? Int == 7)
        #expect(try daybook.run("lisbon").output.contains("place: [Lisbon]"))
    }

    @Test func relatedEntriesFollowButAreNotCounted() throws {
        let daybook = try Binary.with("A heron in the fog.", "A heron.", "An otter.")
        let page = try daybook.object("heron", "fog")
        #expect(page["total"] as? Int == 1 && (page["related"] as? [[String: Any]])?.first?["id"] as? Int == 2)
        #expect(try daybook.run("heron", "fog").output.contains("── Related"))
        #expect(try daybook.run("heron", "fog", "--oneline").lines.count == 1)
    }

    @Test func matchesAreCountedByAFieldAndByTheirTags() throws {
        let daybook = try Binary()
        for (text, place) in [("Tea. #cup", "Porto"), ("Tea. #pot", "Lisbon"), ("Rain. #sky", "Porto")] {
            try daybook.run("add", text, "--set", "place=" + place)
        }
        let counts = try daybook.object("stats", "--by", "place")["by"] as? [[String: Any]]
        #expect(counts?.map { "\($0["value"] ?? "") \($0["count"] ?? "")" } == ["Porto 2", "Lisbon 1"])
        #expect(try daybook.run("tags", "--names", "tea").lines == ["cup", "pot"])
        #expect(try daybook.run("stats", "--by", "colour").status == 1)
    }

    @Test func outputsThatClashAreRefused() throws {
        let refused = try Binary.with("A heron.").run("heron", "--oneline", "--json")
        #expect(refused.status == 2 && refused.errors.contains("--oneline and --json"))
    }

    @Test func aMistypedCommandIsSuggestedInAPipeToo() throws {
        #expect(try Binary.with("A heron.").run("lsit").errors.contains("daybook list"))
    }

    @Test func aRelativeDataHomeIsIgnored() throws {
        let daybook = try Binary()
        try daybook.run("add", "Hello.", environment: ["DAYBOOK_JOURNAL": "", "XDG_DATA_HOME": "data"])
        #expect(FileManager.default.fileExists(atPath: daybook.scratch.path(".local/share/daybook/journal.db")))
    }
}
