import DaybookKit
import Foundation
import Observation
import Support
import Testing

struct KitTests {
    private let scratch: Scratch
    private let journal: Journal

    init() throws {
        scratch = try Scratch()
        journal = try Journal(path: scratch.path("journal.db"), create: true, environment: ["TZ": "Asia/Tokyo"]) {
            1_710_504_000
        }
    }

    private func kind(of body: () throws -> Void) -> DaybookError.Kind? {
        (thrown(by: body) as? DaybookError)?.kind
    }

    @Test func addsEditsDeletesAndRestores() throws {
        let added = try journal.add("A heron. #birds", tags: ["#lake"])
        #expect(added.date == "2024-03-15T21:00:00+09:00" && added.tags == ["lake"] && added.inlineTags == ["birds"])
        let edited = try journal.edit(added.id) {
            $0.body = "An otter."
            $0.date = "yesterday"
        }
        #expect(edited.date == "2024-03-14" && edited.body == "An otter.")
        try journal.delete(added.id)
        #expect(kind { _ = try journal.entry(added.id) } == .badInput)
        try journal.restore(added.id)
        #expect(try journal.entry(added.id) == edited)
    }

    @Test func twoJournalsSyncThroughAFolder() throws {
        let folder = scratch.path("shared")
        let other = try Journal(path: scratch.path("other.db"), create: true)
        try journal.add("A heron.")
        #expect(try journal.syncStatus() == nil)
        #expect(try journal.startSync(folder: folder, passphrase: "north pier at dawn").sent == 1)
        #expect(kind { try other.startSync(folder: folder, passphrase: "south pier at dusk") } != nil)
        #expect(try other.startSync(folder: folder, passphrase: "north pier at dawn").added == 1)
        try other.add("An otter.")
        #expect(try journal.syncNow().added == 1)

        try journal.changeSyncPassphrase(to: "south pier at dusk")
        #expect(try other.syncStatus()?.problem != nil)
        try journal.stopSync()
        #expect(try journal.syncStatus() == nil && SearchViewModel(journal).total == 2)
    }

    @Test func aChangeMadeMeanwhileIsNotUndone() throws {
        let id = try journal.add("A heron.").id
        let saved = try journal.edit(id) { entry in
            try journal.edit(id) { $0.isStarred = true }
            entry.body = "Two herons."
        }
        #expect(saved.isStarred && saved.body == "Two herons.")
    }

    @Test func highlightsIndexTheirText() throws {
        try journal.add("Un café crème, puis 京都 🙂 encore un Café.", title: "Cafés")
        let row = try #require(SearchViewModel(journal, query: "cafe").rows.first)
        let excerpt = try #require(row.excerpts.first)
        #expect(excerpt.highlights.map { excerpt.text[$0] } == ["café", "Café"])
        #expect(row.title.highlights.map { row.title.text[$0] } == ["Cafés"])
    }

    @Test func pagesSortsAndRefreshes() throws {
        for day in 1...5 { try journal.add("Walk \(day).", date: "2020-01-0\(day)") }
        let search = SearchViewModel(journal, query: "walk", sort: .oldest, pageSize: 2)
        search.show(page: 3)
        #expect(search.rows.map(\.id) == [5] && search.total == 5 && search.pageCount == 3)
        try journal.add("Walk 6.")
        search.refresh()
        #expect(search.rows.map(\.id) == [5, 6])
        search.sort = .newest
        #expect(search.page == 1 && search.rows.map(\.id) == [6, 5])
    }

    @Test func aFailureIsNotAnEmptyResult() throws {
        try journal.add("A heron.")
        let search = SearchViewModel(journal, query: "tag:none")
        #expect(search.state == .nothingFound)
        search.query = "date:someday"
        guard case .failed(let error) = search.state else { throw CancellationError() }
        #expect(error.kind == .badInput && error.cause.contains("someday"))
        #expect(kind { _ = try Journal(path: scratch.path("missing.db")) } == .noJournal)
        #expect(kind { try journal.add(" ") } == .badInput)
    }

    @Test func observersHearOfNewResults() async throws {
        try journal.add("A heron.")
        let search = SearchViewModel(journal)
        await confirmation(expectedCount: 2) { changed in
            withObservationTracking({ _ = search.rows }, onChange: { changed() })
            withObservationTracking({ _ = search.total }, onChange: { changed() })
            search.query = "otter"
        }
    }

    @Test func tasksShareAJournal() async throws {
        await withThrowingTaskGroup(of: Void.self) { [journal] group in
            for number in 1...8 {
                group.addTask {
                    try journal.add("Walk \(number).")
                    #expect(SearchViewModel(journal, query: "walk \(number)").total == 1)
                }
            }
        }
        #expect(SearchViewModel(journal, query: "walk").total == 8)
    }

    @Test func opensAnEncryptedJournalWithItsPassphrase() throws {
        let daybook = try Binary()
        try daybook.run("add", "A heron.")
        try daybook.run("encryption", "on", environment: ["DAYBOOK_PASSPHRASE_COMMAND": "echo north pier"])
        try daybook.run("encryption", "lock")
        #expect(kind { _ = try Journal(path: daybook.journalPath, passphrase: "south pier") } == .needsPassphrase)
        let opened = try Journal(path: daybook.journalPath, passphrase: "north pier")
        #expect(SearchViewModel(opened, query: "heron").total == 1)
    }

    /// The example is a target, so building the tests compiles it.
    @Test func theFirstProgramInTheDocsIsTheExampleAndRuns() throws {
        func text(_ path: String) throws -> String {
            try String(contentsOfFile: Binary.projectFolder + "/" + path, encoding: .utf8)
        }
        let firstProgram = try text("docs/library.md").components(separatedBy: "```")[1]
        #expect(try firstProgram == "swift\n" + text("Examples/Excerpts/main.swift"))
        try journal.add("A heron on the roof.")
        let example = Bundle.main.bundlePath + "/excerpts"
        #expect(try Binary().run(example, [journal.path, "herons"]).output.contains("A heron on the roof."))
    }
}
