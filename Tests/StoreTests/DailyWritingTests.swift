import DaybookModel
import DaybookStore
import Support
import Testing

struct DailyWritingTests {
    @Test func dayIsTheWritersOwnAndNeighboursFollowTime() throws {
        let dates = [
            "2020-01-02T00:30:00+14:00", "2020-01-02T23:30:00-12:00", "2020-01-02", "2020-01-02",
            "2020-01-01T23:00:00Z",
        ]
        let journal = try TestJournal(entries: dates.map { Entry("heron", date: $0) })
        let store = journal.journal
        #expect(try store.ids(on: store.entry(3).date.day) == [1, 3, 4, 2])
        #expect(try (1...5).map { try store.id(after: store.entry($0)) } == [5, nil, 4, 2, 3])
        #expect(try (1...5).map { try store.id(before: store.entry($0)) } == [nil, 4, 5, 3, 1])
        #expect(try store.lastID() == 2)
    }

    @Test func appendingGoesOnWithTheDaysLastEntry() throws {
        let bench = try Bench()
        let first = Entry("heron")
        #expect(try bench.journal.append(to: first.date.day, orAdd: first) { $0.body += " otter" }.isNew)
        #expect(try !bench.journal.append(to: first.date.day, orAdd: first) { $0.body += " otter" }.isNew)
        #expect(try bench.history(1) == ["heron", "heron otter"])
    }

    @Test func severalEntriesChangeTogetherOrNotAtAll() throws {
        let bench = try Bench("heron", "otter")
        #expect(problem { try bench.journal.change(ids: [1, 9]) { $0.isStarred = true } } != nil)
        #expect(try bench.find("is:starred") == [])
        #expect(try bench.journal.change(ids: [2, 1, 2]) { $0.body += "s" }.map(\.body) == ["otters", "herons"])
    }

    @Test func renamingReachesTheTextAndMerges() throws {
        let bench = try Bench("A #Trip with @trip, `#trip` and #tripod.")
        _ = try bench.journal.add(Entry("heron", tags: ["trip", "Reise"]))
        #expect(problem { try bench.journal.renameTag("trip", to: "long walk") } != nil)
        #expect(try bench.journal.renameTag("#trip", to: "reise").changedIDs == [1, 2])
        #expect(try bench.history(1).last == "A #reise with @reise, `#trip` and #tripod.")
        #expect(try bench.journal.entry(2).tags == ["reise"] && bench.history(1).count == 2)
    }
}
