import DaybookModel
import DaybookSearch
import DaybookSystem
import DaybookText
import Support
import Testing

@Suite struct RankingTests {
    static let filler = String(repeating: "Then the day went by like any other day. ", count: 8)

    /// The better entry is the older one, so that no tie can put it first.
    @Test(arguments: [
        ("owl", "An owl, an owl.", "An owl, a hawk."),
        ("owl", "An owl.", "An owl. " + filler),
        ("walked", "We walked.", "We walk."),
        ("cafe", "A cafe near the old station today.", "A café near the station."),
        ("peña", "La peña.", "La pena."),
        ("moon", "The moon. " + filler, "Moonlight, moonlight, moonlight."),
        ("moon*", "The moon.", "The moonlight."),
        ("blue door", "blue door one two three", "blue one two three door"),
        ("blue door", "blue door one", "door blue one"),
        ("京都大学", "京都大学に行く", "京都に行く大学"),
    ])
    func ranksFirst(query: String, better: String, worse: String) throws {
        let page = try TestJournal(entries: [Entry(better, date: "2001-01-01"), Entry(worse, date: "2020-01-01")]).page(
            query)
        #expect(page.rows.map(\.entry.id) == [1, 2])
    }

    @Test func aTitleOutweighsTheBody() throws {
        let test = try TestJournal(entries: [Entry("Hawk", title: "Owl"), Entry("Owl", title: "Hawk")])
        #expect(try test.page("owl").rows.map(\.entry.id) == [1, 2])
    }

    @Test func equalScoresListNewestFirstByInstant() throws {
        let dates = ["2020-05-01T23:00:00-08:00", "2020-05-02T09:00:00+09:00", "2021-01-01", "1660-01-01"]
        let test = try TestJournal(entries: dates.map { Entry("An owl.", date: $0) })
        #expect(try test.page("owl").rows.map(\.entry.id) == [3, 1, 2, 4])
        #expect(try test.search.ids(SearchRequest()) == [3, 1, 2, 4])
    }

    @Test(arguments: SearchRequest.Sort.allCases)
    func pagesJoinUpWhateverTheirSize(sort: SearchRequest.Sort) throws {
        var random = Seeded(6)
        let entries = (0..<260).map { _ in
            Entry(
                "owl " + random.text(from: ["barn ", "owl ", "hay "], most: 5) + "barn",
                date: "202\(random.int(0..<4))-01-01")
        }
        let test = try TestJournal(entries: entries)
        var request = SearchRequest(query: "barn owl")
        request.sort = sort
        let whole = try test.search.ids(request)
        #expect(whole.sorted() == Array(1...260))
        for size in [7, 100] {
            #expect(
                try stride(from: 0, to: 270, by: size).flatMap { try test.search.ids(request, range: $0..<$0 + size) }
                    == whole)
        }
    }

    @Test func aRandomOrderDependsOnItsSeed() throws {
        let test = try TestJournal(entries: (0..<30).map { Entry("Day \($0).") })
        var request = SearchRequest()
        request.sort = .random
        let first = try test.search.ids(request)
        #expect(try first.sorted() == Array(1...30) && first != first.sorted() && first == test.search.ids(request))
        request.seed = 1
        #expect(try test.search.ids(request) != first)
    }

    @Test func streamedRowsAreThoseOfOneLongPage() throws {
        let test = try TestJournal("An owl.", "An owl, an owl and an owl.", "A hawk.")
        var rows: [ResultRow] = []
        try test.search.forEachRow(SearchRequest(query: "owl")) { rows.append($0) }
        #expect(try rows == test.page("owl").rows)
        #expect(rows.map(\.bodyMatches.count) == [3, 1] && rows.map(\.bestMatch) == [3, 3])
    }

    @Test func theExplainedPartsAddUpToTheScore() throws {
        var request = SearchRequest(query: "walk dogs")
        request.explains = true
        let test = try TestJournal("Walked the dog.", "A walker.")
        let page = try test.search.page(request, range: 0..<1)
        let row = try #require(page.rows.first)
        #expect(row.scoreParts.map(\.name) == ["walk", "dogs", "proximity"])
        #expect(abs(row.scoreParts.map(\.score).reduce(0, +) - row.score) < 1e-5)
        #expect(page.explanation?.words.first?.expansions.map(\.terms) == [["walked"], ["walker"]])
    }

    @Test func anExcerptGoesWhereTheRareWordIs() throws {
        let test = try TestJournal(Self.filler + "One day an otter swam by. " + Self.filler, Self.filler)
        let excerpts = try #require(try test.page("day otter").rows.first?.excerpts)
        #expect(excerpts.count == 1 && excerpts[0].text.contains("day an otter"))
        #expect(!excerpts[0].isStartOfBody && !excerpts[0].isEndOfBody)
        #expect((" " + Self.filler + "One day an otter swam by. " + Self.filler).contains(" \(excerpts[0].text) "))
    }

    @Test func wordsFarApartGetAnExcerptEach() throws {
        let row = try #require(try TestJournal("An otter. " + Self.filler + "An owl.").page("owl otter").rows.first)
        #expect(row.excerpts.map { $0.matches.map($0.text.slice) } == [["otter"], ["owl"]])
    }

    @Test func aHugeEntryIsSkimmedWhileTyping() throws {
        let stretch = String(repeating: "—————————— ", count: 10_000)
        let test = try TestJournal(stretch + "An otter. " + stretch + "Another otter.")
        var request = SearchRequest(query: "otter")
        request.isTyping = true
        let row = try #require(try test.search.page(request, range: 0..<1).rows.first)
        #expect(row.isSkimmed && row.bodyMatches.map(row.entry.body.slice) == ["otter"])
        #expect(try test.search.row(for: 1, request).bodyMatches.count == 2)
    }

    @Test func aCancelledSearchStops() throws {
        let test = try TestJournal("An owl.")
        var search = test.search
        search.isCancelled = { true }
        #expect(throws: Cancelled()) { try search.count(SearchRequest(query: "owl")) }
    }
}
