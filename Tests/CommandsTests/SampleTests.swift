import Foundation
import Support
import Testing

@testable import DaybookCommands

struct SampleTests {
    @Test func fillsANewJournalSoundly() throws {
        let daybook = try Binary()
        #expect(try daybook.object("sample")["added"] as? Int == SampleEntries.all.count)
        #expect(try daybook.ids("--sort", "oldest") == Array(1...SampleEntries.all.count))
        #expect(try daybook.run("check").status == 0)
    }

    @Test func leavesAJournalWithEntriesAlone() throws {
        let daybook = try Binary.with("mine")
        let refusal = try daybook.run("sample")
        #expect(refusal.status == 2 && refusal.errors.contains("daybook sample --journal"))
        #expect(try daybook.ids() == [1])
    }

    @Test func fillsAJournalAgainOnceItIsEmptied() throws {
        let daybook = try Binary.withSample()
        try daybook.shell("daybook delete $(daybook --ids) && daybook purge --all --yes && daybook sample")
        #expect(try daybook.ids().count == SampleEntries.all.count)
    }

    @Test func theQueriesInHelpFindSomething() throws {
        let daybook = try Binary.withSample()
        try daybook.shell(
            "daybook add Rain. && daybook edit last --body Sun. && daybook add Hail. && daybook delete last")
        let needingMore = ["on:today", "in:vault", "like:42", "path:trips", "links:rome", "is:undated"]
        let queries = Guide.queries.flatMap { $0.0.components(separatedBy: "  ") }.filter { !needingMore.contains($0) }
        for query in queries + Command.search.examples + ["tag:running"] {
            #expect(try daybook.shell("daybook --count " + query).status == 0, "\(query)")
        }
    }

    @Test func aPageSaysHowATimeWasReadAndHowLongAgoItWas() throws {
        var daybook = try Binary.withSample()
        daybook.environment["DAYBOOK_NOW"] = "2024-03-20"
        #expect(try daybook.run("swim", "last", "january").output.contains("Read \"last january\" as January 2024."))
        let when = try daybook.object("swim", "2022")["when"] as? NSDictionary
        #expect(when?["from"] as? String == "2022-01-01" && when?["to"] as? String == "2022-12-31")
        #expect(
            try daybook.run("when did I first swim").output.contains("First on 1 Jan 2022, 2 years and 2 months ago."))
    }

    @Test(arguments: [
        ("puffin", "[puffins]"), ("creme", "[crème]"), ("strasse", "[Straße]"), ("東京", "[東京]駅"),
        ("книга", "[книги]"), ("lighthuose", "[lighthouse]"),
    ])
    func showsOff(query: String, match: String) throws {
        #expect(try Binary.withSample().run(query).output.contains(match))
    }
}
