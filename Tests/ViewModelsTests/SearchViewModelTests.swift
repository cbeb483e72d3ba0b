import DaybookSearch
import DaybookViewModels
import Support
import Testing

struct SearchViewModelTests {
    @Test func pagesEndWhereTheResultsDo() throws {
        let test = try TestJournal(walks: 7)
        let model = SearchViewModel(search: test.search, request: SearchRequest(query: "walk"), pageSize: 3)
        #expect(!model.isCurrent)
        model.show(page: 3)
        #expect(model.pageCount == 3 && model.loaded?.rows.map(\.entry.id) == [1])
        model.show(page: .max)
        #expect(model.loaded?.total == 7 && model.loaded?.rows.isEmpty == true)
        #expect(try model.ids(onPage: 2) == [4, 3, 2])
    }

    @Test func aFailureIsNotAnEmptyResult() throws {
        let test = try TestJournal("A heron.")
        let model = SearchViewModel(search: test.search, request: SearchRequest(query: "tag:none"))
        model.show(page: 1)
        #expect(model.isCurrent && model.total == 0 && model.failure == nil)
        model.request.query = "date:someday"
        model.show(page: 1)
        #expect(model.loaded == nil && model.failure?.kind == .badInput)
    }

    @Test func theSelectionRunsOnIntoTheRelatedEntries() throws {
        let test = try TestJournal("A heron in the fog.", "A heron.", "An otter.")
        let model = SearchViewModel(search: test.search, request: SearchRequest(query: "heron fog"))
        model.show(page: 1)
        #expect(model.total == 1 && model.rowCount == 2 && model.selectedRow?.entry.id == 1)
        model.moveSelection(by: 5)
        #expect(model.selectedRow?.entry.id == 2)
    }

    @Test func aNewRequestIsIdleUntilItIsShown() throws {
        let test = try TestJournal("A heron.")
        let model = SearchViewModel(search: test.search, request: SearchRequest(query: "heron"))
        model.show(page: 1)
        model.request.sort = .oldest
        #expect(!model.isCurrent && model.selectedRow == nil)
    }

    @Test func onlyPagesAreWidened() throws {
        let test = try TestJournal("A cormorant.")
        let model = SearchViewModel(search: test.search, request: SearchRequest(query: "cromorant"))
        model.show(page: 1)
        #expect(model.loaded?.widening.isWidened == true)
        #expect(try model.count() == 0 && model.ids(onPage: nil).isEmpty)
    }
}
