import Foundation
import Support
import Testing

struct WritingTests {
    @Test func addSavesEveryField() throws {
        let daybook = try Binary()
        let added = try daybook.run(
            "add", "Über", "#see", "--title", "Swim", "--tag", "cold", "--star", "--date", "5 March 2024")
        #expect(added.output == "Added: 1  5 Mar 2024  Swim  #cold ★\n")
        let entry = try daybook.object("show", "1")
        #expect(entry["body"] as? String == "Über #see" && entry["date"] as? String == "2024-03-05")
        #expect(entry["tags"] as? [String] == ["cold", "see"] && entry["inline_tags"] as? [String] == ["see"])
    }

    @Test func pipedTextIsKeptByteForByte() throws {
        let daybook = try Binary()
        try daybook.run("add", input: Array("  one\r\n\ttwo\n\n".utf8))
        #expect(try daybook.object("show", "1")["body"] as? String == "  one\r\n\ttwo\n\n")
    }

    @Test func aRefusedEntryLeavesNoJournal() throws {
        let daybook = try Binary()
        #expect(try daybook.run("add", " ").status == 2)
        #expect(try daybook.run("add", "x", "--date", "someday").status == 2)
        #expect(!daybook.hasJournal)
    }

    @Test(arguments: [
        ("Asia/Tokyo", "2024-03-02", "+09:00"), ("America/New_York", "2024-01-15", "-05:00"),
        ("America/New_York", "2024-07-15", "-04:00"), ("Asia/Kathmandu", "2024-03-02", "+05:45"),
    ])
    func anEntryKeepsTheWritersDay(zone: String, day: String, offset: String) throws {
        let daybook = try Binary()
        let entry = try daybook.object("add", "x", "--date", day + " 23:30", environment: ["TZ": zone])
        #expect(entry["date"] as? String == "\(day)T23:30:00\(offset)")
        #expect(try daybook.run("--ids", "date:" + day, environment: ["TZ": "Pacific/Auckland"]).output == "1\n")
    }

    @Test func editChangesWhatIsFound() throws {
        let daybook = try Binary.with("heron")
        try daybook.run("edit", "1", "--body", "curlew", "--tag", "Birds", "--tag", "shore", "--star")
        #expect(try daybook.ids("curlew tag:birds is:starred") == [1])
        try daybook.run("edit", "1", "--untag", "BIRDS", "--unstar")
        #expect(try daybook.ids("heron OR tag:birds OR is:starred") == [])
        #expect(try daybook.run("edit", "1", "--tag", "shore").output.hasPrefix("Unchanged"))
        #expect(try daybook.run("edit", "1", "--body", "").status == 2)
    }

    @Test func aTagInTheTextCannotBeUntagged() throws {
        let refusal = try Binary.with("a #walk").run("edit", "1", "--untag", "walk")
        #expect(refusal.status == 2 && refusal.errors.contains("written in the entry's text"))
    }

    @Test func deleteMovesAllOrNoneAndIDsAreNotReused() throws {
        let daybook = try Binary.with("one", "two", "three")
        #expect(try daybook.run("delete", "1", "9").status == 2)
        #expect(try daybook.ids() == [3, 2, 1])
        #expect(try daybook.run("delete", "2", "3").output.contains("daybook restore 2 3"))
        #expect(try daybook.ids() == [1])
        #expect(try daybook.object("add", "four")["id"] as? Int == 4)
    }
}
