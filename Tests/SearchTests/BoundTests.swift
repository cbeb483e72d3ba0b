import DaybookModel
import DaybookQuery
import DaybookSearch
import Support
import Testing

@Suite struct BoundTests {
    let test: TestJournal

    init() throws {
        test = try TestJournal(entries: [
            Entry("An otter by the mill.", tags: ["walks"]),
            Entry("Told Marguerite about the otters.", date: "1999-05-05", tags: ["private", "secret"]),
            Entry("The mill is sold."),
        ])
    }

    func bounded(_ query: String? = nil) -> SearchRequest {
        var request = SearchRequest(query: query)
        request.bound = "-tag:private"
        request.explains = true
        return request
    }

    @Test(arguments: [
        nil, "otter", "marguerite", "margerite", "marg*", "*guer*", "tag:private", "-mill", "date:1999", "told OR mill",
        "\"the otters\"", "otter sold", ") OR tag:private",
    ])
    func nothingOfAHiddenEntryShows(query: String?) throws {
        let page = try test.search.page(bounded(query), range: 0..<10)
        #expect(!(page.rows + page.related).contains { $0.entry.id == 2 })
        #expect(try !test.search.ids(bounded(query), widening: true).contains(2))
        let explained = (page.explanation?.words ?? []).flatMap(\.expansions).flatMap(\.terms)
        let suggested = page.widening.corrections.flatMap { $0.repairs + $0.containers }
        let revealed = (explained + suggested).filter { query?.contains($0) != true }
        #expect(!revealed.contains { $0.contains("marguerite") || $0.contains("otters") })
    }

    @Test(arguments: ["-tag:(private OR health)", "-tag: private", "NOT tag: \"private\"", "-has: tags OR #walks"])
    func anExclusionHidesHoweverItIsWritten(bound: String) throws {
        var request = SearchRequest()
        request.bound = bound
        #expect(try test.search.ids(request).sorted() == [1, 3])
    }

    @Test(arguments: [("tag: walks", "tag"), ("-(tag: private)", "tag"), ("-date: 1999", "date"), ("-tag:", "tag")])
    func aFilterWithoutItsValueIsRefused(bound: String, name: String) {
        var request = SearchRequest()
        request.bound = bound
        #expect(throws: QueryError.missingValue(name: name)) { try test.search.count(request) }
    }

    @Test func countsAreThoseOfTheVisibleEntries() throws {
        #expect(try test.search.count(bounded()) == 2)
        #expect(try test.search.tags(bounded()).map(\.tag) == ["walks"])
        #expect(try test.search.overview(bounded()).years.map(\.year) == [2020])
        #expect(try test.search.page(bounded("otter"), range: 0..<1).explanation?.words.first?.entries == 1)
        var request = bounded()
        request.contains = "otter"
        #expect(try test.search.ids(request) == [1])
    }

    @Test(arguments: [2, 99, -1]) func aHiddenEntryReadsLikeAMissingOne(id: Int) throws {
        #expect(throws: SearchError.outsideBound(id: id)) { try test.search.entry(id, bound: "-tag:private") }
        #expect(throws: SearchError.outsideBound(id: id)) { try test.search.row(for: id, bounded("otter")) }
    }
}
