import Foundation
import Support
import Testing

struct OutputTests {
    @Test func pagesCoverEveryMatchOnce() throws {
        let daybook = try Binary.withSample()
        let all = try daybook.ids("the")
        let pages = try #require(try daybook.object("the")["pages"] as? Int)
        let paged = try (1...pages).flatMap { try daybook.object("the", "--page", String($0)).results }
        #expect(pages > 2 && paged.map { $0["id"] as? Int } == all)
        #expect(try daybook.ids("the", "-n", "3", "--page", "2") == Array(all[3..<6]))
        #expect(try daybook.run("the", "--count").output == "\(all.count)\n")
        #expect(try daybook.run("the").output.contains("page 1 of \(pages) · for the next, add --page 2"))
        let past = try daybook.run("the", "--page", "99")
        #expect(past.status == 1 && past.output == "There is no page 99. The results end on page \(pages).\n")
    }

    @Test func hintsNameTheJournalThatWasGiven() throws {
        let daybook = try Binary()
        try daybook.run("add", "cheese", "--journal", "my days.db")
        #expect(
            try daybook.run("cheese", "--journal", "my days.db").output.contains(
                "daybook --journal 'my days.db' show 1"))
        #expect(
            try daybook.run("delete", "1", "--journal", "my days.db").output.contains(
                "--journal 'my days.db' restore 1"))
    }

    @Test func onlyAPageOfResultsWidens() throws {
        let daybook = try Binary.with("cheese")
        #expect(try daybook.run("chese").output.hasPrefix("No entry has \"chese\"; showing \"cheese\"."))
        #expect(try daybook.run("chese", "--count").output == "0\n")
        #expect(try daybook.ids("chese") == [])
        #expect(try daybook.run("chese", "--exact").status == 1)
    }

    @Test func explainShowsTheReadingAndTheScore() throws {
        let output = try Binary.with("walked home").run("walk", "--explain").output
        #expect(output.contains("Read as: ") && output.contains("score "))
    }

    @Test func aMatchIsMarkedWithColourOrWithout() throws {
        let daybook = try Binary.with("a grey heron")
        #expect(try daybook.run("heron").output.contains("a grey [heron]"))
        #expect(try daybook.run("heron", "--color", "always").output.contains("a grey \u{1B}[1;31mheron\u{1B}[0m"))
    }

    @Test(arguments: [("", true), ("NO_COLOR=1", false), ("TERM=dumb", false)])
    func colourOnATerminal(setting: String, hasColor: Bool) throws {
        let output = try Binary.with("heron").shell(#"script -qec "\#(setting) '$0' heron" /dev/null"#).output
        #expect(output.contains("\u{1B}[") == hasColor && output.contains("[heron]") != hasColor)
    }

    @Test func controlCharactersAreNeverSent() throws {
        let daybook = try Binary()
        try daybook.run("add", "bell \u{1B}[2J\u{7}", "--tag", "a\u{1B}[2J\nb")
        for line in ["bell", "show 1", "tags", "tags --names", "tags --filters"] {
            let output = try daybook.shell("daybook " + line).output
            #expect(output.contains("␛") && !output.utf8.contains(0x1B), "\(line)")
        }
    }

    @Test func theHintToReadAnEntryIsNotWrapped() throws {
        let result = try Binary.withSample().run("ferry", "fog", "-n", "1", environment: ["COLUMNS": "60"])
        #expect(result.lines.allSatisfy { $0.count <= 60 })
        #expect(result.lines.last?.wholeMatch(of: /read one with: daybook show \d+ ferry fog/) != nil)
    }

    @Test func aClosedPipeIsNotAnError() throws {
        let daybook = try Binary()
        try daybook.run("add", input: Array(String(repeating: "more than a pipe holds\n", count: 6000).utf8))
        for line in ["export", "show 1"] {
            #expect(try daybook.shell("{ daybook \(line); echo $? >&2; } | true").errors == "0\n", "\(line)")
        }
    }
}
