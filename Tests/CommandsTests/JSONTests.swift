import Foundation
import Support
import Testing

/// Scripts rely on these keys.
struct JSONTests {
    private let entryKeys: String = "id uuid date modified title body tags inline_tags starred metadata"

    @Test func searchGivesByteRangesAndCorrections() throws {
        let page = try Binary.with("Café cheese").object("chese")
        #expect(page.lacking("total page pages widened corrections results") == [])
        #expect(page["corrections"] as? [[String: String]] == [["from": "chese", "to": "cheese"]])
        let row = try #require(page.results.first)
        #expect(row.lacking("id uuid date title tags starred score title_matches excerpts") == [])
        let excerpt = try #require((row["excerpts"] as? [[String: Any]])?.first)
        #expect(excerpt["text"] as? String == "Café cheese" && excerpt["matches"] as? [[Int]] == [[6, 12]])
    }

    @Test func nothingFoundIsStillAnObject() throws {
        let page = try Binary.with("one").object("list", "zebra")
        #expect(page["total"] as? Int == 0 && page["results"] as? [Int] == [])
    }

    @Test func anEntryHasTheSameKeysEverywhere() throws {
        let daybook = try Binary()
        let entries = try [
            daybook.object("add", "one"), daybook.object("edit", "1", "--star"), daybook.object("show", "1"),
            daybook.object("revert", "1", "1"),
        ]
        let lists = try [daybook.list("delete", "1"), daybook.list("trash"), daybook.list("restore", "1")]
        #expect((entries + lists.joined()).map { $0.lacking(entryKeys) } == Array(repeating: [], count: 7))
        #expect(try daybook.list("history", "1").map { $0["version"] as? Int } == [1, 2, 3])
        #expect(try daybook.object("export").lacking(entryKeys) == ["id"])
    }

    @Test func reportsHaveTheirKeys() throws {
        let daybook = try Binary.with("one #a")
        #expect(try daybook.object("export", "-o", "all.jsonl").lacking("exported path") == [])
        #expect(try daybook.object("import", "all.jsonl").lacking("added updated unchanged") == [])
        #expect(try daybook.object("stats").lacking("entries words longest_streak current_streak years days") == [])
        #expect(try daybook.object("check").lacking("ok faults entries") == [])
        #expect(try daybook.object("reindex").lacking("entries") == [])
        #expect(try daybook.object("compact").lacking("bytes_before bytes") == [])
        #expect(try daybook.object("--count").lacking("total") == [])
        #expect(try daybook.object("--ids").lacking("ids") == [])
        #expect(try daybook.list("tags").map { $0.lacking("tag count") } == [[]])
    }
}
