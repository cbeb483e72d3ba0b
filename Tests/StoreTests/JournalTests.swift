import DaybookModel
import DaybookSQLite
import DaybookSystem
import Foundation
import Support
import Testing

@testable import DaybookStore

struct JournalTests {
    @Test func deleteRestoreAndPurgeAreAllOrNone() throws {
        let bench = try Bench("heron", "otter")
        try bench.journal.trash.add([1])
        #expect(problem { try bench.journal.trash.add([2, 9]) }?.cause == "There is no entry 9.")
        #expect(problem { try bench.journal.trash.restore([1, 2]) }?.cause == "Entry 2 is not in the trash.")
        #expect(problem { try bench.journal.trash.purge([1, 2]) }?.cause == "Entry 2 is not in the trash.")
        #expect(try bench.bodies() == ["otter"] && bench.trashed() == ["heron"])
    }

    @Test func purgedIDIsNotReused() throws {
        let bench = try Bench("heron")
        try bench.journal.trash.add([1])
        try bench.journal.trash.purge([1])
        #expect(try bench.add("otter") == 2)
    }

    @Test func revertKeepsTheEntrysIdentity() throws {
        let bench = try Bench("heron")
        try bench.outside("REPLACE INTO entries(id, uuid, body) VALUES(1, 'new', 'otter')")
        #expect(try bench.journal.history.revert(1, to: 1) == bench.journal.entry(1))
    }

    @Test(arguments: [true, false]) func editOfAnEntryThatWentMeanwhileIsSaved(isPurged: Bool) throws {
        let bench = try Bench("heron")
        let original = try bench.journal.entry(1)
        var edited = original
        edited.body = "otter"
        try bench.journal.trash.add([1])
        if isPurged { try bench.journal.trash.purge([1]) }
        #expect(try bench.journal.save(edited, editedFrom: original).metConflict)
        #expect(try bench.bodies() == ["otter"] && bench.trashed() == [])
    }

    @Test(arguments: ["DELETE", "WAL"]) func purgeLeavesNoTrace(journalMode: String) throws {
        let bench = try Bench("heron")
        let other = try Database(path: bench.path, access: .readWrite)
        try other.execute("PRAGMA journal_mode = \(journalMode); SELECT * FROM entries")
        var entry = Entry(String(repeating: "qxsecrets ", count: 3000), title: "qxsecrettitle", tags: ["qxsecrettag"])
        entry.metadata["place"] = .string("qxsecretplace")
        let id = try bench.journal.add(entry).id
        try bench.edit(id, "qxsecretwalking")
        _ = try bench.journal.drafts.create(for: bench.journal.entry(id), text: "qxsecretdraft")
        try bench.outside("DELETE FROM entries WHERE id = \(id)")
        try #require(try bench.scratch.files(holding: "secret").count >= 2)
        try bench.journal.trash.purge([id])
        #expect(try bench.scratch.files(holding: "secret") == [])
        #expect(try other.integer("SELECT count(*) FROM entries") == 1)
    }

    @Test func draftIsOfferedOnlyForItsEntryAndOnlyWhenFree() throws {
        let bench = try Bench("heron")
        let drafts = try bench.journal.drafts
        var entry = try bench.journal.entry(1)
        entry.id = 11
        do {
            let open = try drafts.create(for: entry, text: "otter")
            #expect(try drafts.kept(for: 11).isEmpty)
            #expect(open.base == entry.modified)
        }
        #expect(try drafts.kept(for: 11).map { try $0.text() } == ["otter"])
        #expect(try drafts.kept(for: 1).isEmpty && drafts.kept(for: nil).isEmpty)
    }

    @Test func lockedJournalIsWaitedForAndThenNamed() throws {
        let bench = try Bench("heron")
        let other = try Database(path: bench.path, access: .readWrite)
        try other.execute("BEGIN IMMEDIATE")
        try bench.journal.database.keepsWaiting = { _ in false }
        #expect(problem { try bench.add("otter") } == Failure(DatabaseError.locked(bench.path)))
        #expect(try bench.find("heron") == [1])
        #expect(try bench.journal.repair.backUp(to: bench.scratch.path("copy.db")).entries == 1)
        try bench.journal.database.keepsWaiting = { _ in (try? other.execute("COMMIT")) != nil }
        #expect(try bench.add("otter") == 2)
    }

    @Test func readerThatNeverEndsLeavesAWriteUndone() throws {
        let bench = try Bench("heron")
        let other = try Database(path: bench.path, access: .readWrite)
        try bench.journal.database.keepsWaiting = { _ in false }
        try other.each("SELECT * FROM entries") { _ in #expect(problem { try bench.add("otter") }?.kind == .busy) }
        #expect(try bench.bodies() == ["heron"])
    }

    @Test func journalUpgradedWhileOpenIsNotWritten() throws {
        let bench = try Bench("heron")
        try bench.outside("PRAGMA user_version = 4")
        #expect(problem { try bench.add("otter") }?.cause.contains("newer Daybook") == true)
    }

    @Test func backupOfADamagedIndexIsSound() throws {
        let bench = try Bench("heron")
        try bench.outside("DELETE FROM vocabulary")
        _ = try bench.journal.repair.backUp(to: bench.scratch.path("copy.db"))
        let copy = try Bench(file: FileManager.default.contents(atPath: bench.scratch.path("copy.db")))
        #expect(try copy.find("heron") == [1])
    }

    @Test func compactShrinksTheFileUnderAnOpenConnection() throws {
        let bench = try Bench("heron")
        let other = try Journal(path: bench.path, opening: .existing, clock: .fixed)
        try bench.outside("CREATE TABLE filler AS SELECT zeroblob(500000); DROP TABLE filler")
        _ = try other.add(Entry("heron"))
        try bench.journal.repair.compact()
        #expect(try bench.file.count < 400_000)
        _ = try other.add(Entry("heron"))
        #expect(try bench.find("heron") == [1, 2, 3])
        try bench.expectSound()
    }
}
