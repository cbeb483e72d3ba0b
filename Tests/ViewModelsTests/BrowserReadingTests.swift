import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookViewModels
import Support
import Testing

struct BrowserReadingTests {
    @Test func turnsThroughTimeAndStepsThroughResults() throws {
        let bodies = ["A heron.", "Rain.", "A heron."]
        let test = try TestJournal(entries: bodies.enumerated().map { Entry($1, date: "2020-01-0\($0 + 1)") })
        let model = test.browser()
        model.type("heron")
        model.openReader()
        model.turnPage(forward: true)
        #expect(model.reader?.row.entry.id == 3 && model.notice == .noMoreEntries(forward: true))
        model.turnPage(forward: false)
        #expect(model.reader?.row.entry.id == 2)
        model.readResult(at: 1)
        #expect(model.reader?.row.entry.id == 1)
    }

    @Test func aStarGoesToTheMarkedEntries() throws {
        let test = try TestJournal(walks: 4)
        let model = test.browser()
        model.toggleStar()
        model.toggleMark()
        model.toggleMark()
        model.toggleStar()
        #expect(try test.ids("is:starred") == [3, 4])
        model.toggleStar()
        #expect(try test.ids("is:starred") == [])
    }
}
