import DaybookModel
import DaybookSearch
import Support
import Testing

@Suite struct RelatedTests {
    let test: TestJournal

    init() throws {
        test = try TestJournal(entries: [
            Entry("We buried the cheese."), Entry("Bread and cheese.", tags: ["food"]), Entry("Buried the hatchet."),
            Entry("Cheese in the rain."), Entry("The day went by."),
        ])
    }

    func related(_ query: String, range: Range<Int> = 0..<10) throws -> [Int] {
        try test.search.page(SearchRequest(query: query), range: range).related.map(\.entry.id)
    }

    @Test func aShortFirstPageGoesOnWithTheClosestOthers() throws {
        let page = try test.page("buried the cheese")
        #expect(page.total == 1 && page.rows.map(\.entry.id) == [1] && !page.widening.isWidened)
        #expect(page.related.map(\.entry.id) == [3, 4, 2])
        #expect(page.related.map(\.missing) == [["cheese"], ["buried"], ["buried", "the"]])
    }

    @Test func onlyTheRoomLeftOnTheFirstPageIsFilled() throws {
        #expect(try related("buried cheese", range: 0..<2) == [3])
        #expect(try related("buried cheese", range: 0..<1) == [])
        #expect(try related("buried cheese", range: 1..<10) == [])
    }

    @Test func filtersQuotesAndExclusionsBind() throws {
        #expect(try related("buried cheese -rain -tag:food") == [3])
        #expect(try related("\"buried\" cheese") == [3])
        #expect(try related("\"buried\" \"cheese\"") == [])
        #expect(try test.page("\"old pier\" cheese").total == 0)
    }

    @Test func gibberishAndWidenedSearchesHaveNone() throws {
        #expect(try test.page("zxqvk wrrtplk").total == 0)
        #expect(try related("zxqvk wrrtplk") == [])
        #expect(try related("bread hatchet") == [])
    }

    @Test func aDescriptionRanksEveryCloseEntry() throws {
        var request = SearchRequest(query: "buried cheese")
        request.isAbout = true
        #expect(try test.search.page(request, range: 0..<2).rows.map(\.entry.id) == [1, 3])
        #expect(try test.search.count(request) == 1)
    }
}
