import DaybookModel
import DaybookSQLite
import DaybookSystem
import Support
import Testing

@testable import DaybookStore
@testable import DaybookSync

struct PackTests {
    private static func keys(_ digit: String) throws -> SyncKeys {
        let (salt, key) = (String(repeating: "0", count: 32), String(repeating: digit, count: 64))
        return try #require(
            SyncKeys(stored: #"{"secret": "\#(key)", "salt": "\#(salt)", "keys": {"\#(salt)": "\#(key)"}}"#))
    }

    @Test func noByteOfAPackCanBeChangedAddedOrCutUnnoticed() throws {
        let keys = try Self.keys("1")
        let records = Array("Fog on the estuary.".utf8)
        let pack = try Pack.seal(records, label: PackLabel(), keys: keys)
        #expect(try Pack.records(in: pack, keys: keys) == records)
        #expect(throws: PackHeader.Fault.damaged) { try Pack.records(in: pack, keys: Self.keys("2")) }
        #expect(throws: PackHeader.Fault.damaged) { try Pack.records(in: pack + [0], keys: keys) }
        for place in pack.indices {
            var changed = pack
            changed[place] ^= 1
            #expect(throws: PackHeader.Fault.self) { try Pack.records(in: changed, keys: keys) }
            #expect(throws: PackHeader.Fault.incomplete) { try Pack.records(in: Array(pack[..<place]), keys: keys) }
        }
    }

    @Test func shortEntriesMakePacksOfOneSize() throws {
        let sizes = try ["No.", "The tide was out, and we walked to the wreck and back."].map {
            try Pack.seal(Array($0.utf8), label: PackLabel(), keys: Self.keys("1")).count
        }
        #expect(sizes[0] == sizes[1])
    }

    @Test func aRecordKeepsEveryVersionAndALongHistoryTakesLittleRoom() throws {
        let test = try TestJournal(entries: [Entry("Ebb, 引き潮.", title: "Tides", tags: ["sea"], isStarred: true)])
        let journal = test.journal
        try journal.write {
            for number in 0..<200 { _ = try journal.change(1) { $0.body += "\nLine \(number) of the tide table." } }
            _ = try journal.change(1) { $0.body = String($0.body.dropFirst(6)) }
        }
        let record = try #require(try journal.syncRecord(of: journal.entry(1).uuid))
        var writer = ByteWriter()
        writer.record(record)
        let read = try #require(IncomingRecords(writer.bytes).records.first?.entry)
        #expect(read.graph.nodes.map(\.id) == record.entry?.graph.nodes.map(\.id) && read.past.count == 201)
        #expect(writer.bytes.count < record.bytes / 20)
        #expect(throws: MalformedRecord.self) { try IncomingRecords(writer.bytes.dropLast()) }
    }

    @Test func aFolderThatHangsIsGivenUpAndAskedAgainOnlyOnceItHasAnswered() throws {
        let scratch = try Scratch()
        let folder = DiskFolder(path: scratch.folder, waiting: .patiently)
        let isReleased = Lock(false)
        #expect(throws: SyncError.folderHangs(path: scratch.folder)) {
            try folder.guarded(waiting: 1) { _ in isReleased.update(when: { $0 }, { _ in }) }
        }
        #expect(throws: SyncError.folderHangs(path: scratch.folder)) { try folder.list() }
        isReleased.update { $0 = true }
        while (try? folder.list()) == nil { RunningProcess.sleep(milliseconds: 1) }
    }

    @Test func whatAnotherProgramChangesIsPublishedEvenAfterItDroppedTheTriggers() throws {
        let shared = try Scratch()
        let laptop = try Machine(joining: shared.folder, writing: "Ebb.", "Flood.")
        let desktop = try Machine(joining: shared.folder)
        let outside = try Database(path: laptop.daybook.journalPath, access: .readWrite)
        try outside.execute("UPDATE entries SET body = 'Low.' WHERE id = 1; INSERT INTO entries(body) VALUES('Slack.')")
        try laptop.run("list")
        #expect(try desktop.bodies() == ["Flood.", "Low.", "Slack."])
        try outside.execute("DROP TRIGGER sync_deleted; DELETE FROM entries WHERE id = 2")
        try laptop.run("list")
        #expect(try desktop.bodies() == ["Low.", "Slack."])
    }
}
