import DaybookSearch
import DaybookViewModels
import Support
import Testing

struct SearchViewModelTests {
    @Test func pagesEndWhereTheResultsDo() throws {
        let test = try TestJournal(walks: 7)
        let model = SearchViewModel(search: test.search, request: SearchRequest(query: "walk"), pageSize: 3)
        #expect(model.state == .idle)
        model.show(page: 3)
        #expect(model.pageCount == 3 && model.results?.rows.map(\.entry.id) == [1])
        model.show(page: .max)
        #expect(model.results?.total == 7 && model.results?.rows.isEmpty == true)
        #expect(try model.ids(onPage: 2) == [4, 3, 2])
    }

    @Test func aFailureIsNotAnEmptyResult() throws {
        let test = try TestJournal("A heron.")
        let model = SearchViewModel(search: test.search, request: SearchRequest(query: "tag:none"))
        model.show(page: 1)
        #expect(model.state == model.results.map { .nothingFound($0) })
        model.request.query = "date:someday"
        model.show(page: 1)
        #expect(model.results == nil && model.state != .idle)
    }

    @Test func aCancelledSearchChangesNothing() throws {
        let test = try TestJournal("A heron.")
        let model = SearchViewModel(search: test.search, request: SearchRequest(query: "heron"))
        model.search.isCancelled = { true }
        #expect(!model.show(ranks: 0..<5) && model.state == .idle)
    }

    @Test func onlyPagesAreWidened() throws {
        let test = try TestJournal("A cormorant.")
        let model = SearchViewModel(search: test.search, request: SearchRequest(query: "cromorant"))
        model.show(page: 1)
        #expect(model.results?.widening.isWidened == true)
        #expect(try model.count() == 0 && model.ids(onPage: nil).isEmpty)
    }
}
