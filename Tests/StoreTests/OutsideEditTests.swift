import DaybookModel
import DaybookSearch
import Support
import Testing

@testable import DaybookStore

/// What other SQLite programs do to the table `entries`.
struct OutsideEditTests {
    let bench: Bench

    init() throws {
        bench = try Bench("heron", "otter", "plum")
        try bench.journal.trash.add([3])
    }

    private static let uuidOfFirst = "(SELECT uuid FROM entries WHERE id = 1)"

    /// Each case gives the texts in every entry's history afterwards, ending with the current one.
    private static let edits: [(String, [Int: String])] = [
        ("INSERT INTO entries(body) VALUES('swift')", [1: "heron", 2: "otter", 4: "swift"]),
        ("REPLACE INTO entries(id, body) VALUES(1, 'swift')", [1: "heron swift", 2: "otter"]),
        ("REPLACE INTO entries(uuid, body) VALUES(\(uuidOfFirst), 'swift')", [2: "otter", 4: "heron swift"]),
        ("INSERT OR IGNORE INTO entries(id, body) VALUES(1, 'swift')", [1: "heron", 2: "otter"]),
        ("INSERT INTO entries(id, body) VALUES(3, 'swift')", [1: "heron", 2: "otter", 3: "plum swift"]),
        ("INSERT INTO entries(uuid, body) SELECT uuid, 'swift' FROM trash", [1: "heron", 2: "otter", 4: "plum swift"]),
        ("INSERT INTO entries(id) VALUES(1) ON CONFLICT DO UPDATE SET body = 'swift'", [1: "heron swift", 2: "otter"]),
        (
            "PRAGMA recursive_triggers = ON; REPLACE INTO entries(id, body) VALUES(1, 'swift')",
            [1: "heron swift", 2: "otter"]
        ),
        ("UPDATE entries SET id = 9, body = 'swift' WHERE id = 1", [2: "otter", 9: "heron swift"]),
        ("UPDATE entries SET rowid = 9 WHERE id = 1", [2: "otter", 9: "heron"]),
        ("UPDATE entries SET id = 8e18 WHERE id = 1", [2: "otter", 8_000_000_000_000_000_000: "heron"]),
        ("UPDATE entries SET uuid = 'other' WHERE id = 1", [1: "heron", 2: "otter"]),
        ("UPDATE OR REPLACE entries SET uuid = \(uuidOfFirst) WHERE id = 2", [2: "heron otter"]),
        ("UPDATE OR REPLACE entries SET id = 1 WHERE id = 2", [1: "heron otter"]),
        ("UPDATE OR IGNORE entries SET id = 1, body = 'swift' WHERE id = 2", [1: "heron", 2: "otter"]),
        (
            "UPDATE entries SET body = 'fig'; UPDATE entries SET body = 'pear'",
            [1: "heron fig pear", 2: "otter fig pear"]
        ),
        ("DELETE FROM entries; INSERT INTO entries(id, body) VALUES(2, 'swift')", [2: "otter swift"]),
        ("ALTER TABLE entries ADD mood; UPDATE entries SET mood = 3; VACUUM", [1: "heron", 2: "otter"]),
    ]

    @Test(arguments: edits)
    func isIndexedAndLosesNoText(sql: String, histories: [Int: String]) throws {
        try bench.outside(sql)
        #expect(try bench.entries().map(\.id) == histories.keys.sorted())
        let texts = histories.mapValues { $0.split(separator: " ").map(String.init) }
        for (id, versions) in texts { #expect(try Set(bench.history(id)) == Set(versions)) }
        for word in ["heron", "otter", "plum", "swift", "fig", "pear"] {
            #expect(try bench.find(word) == texts.filter { $0.value.last == word }.keys.sorted())
        }
        try bench.expectSound()

        try bench.journal.trash.add(Array(histories.keys))
        try bench.journal.trash.purge(bench.journal.trash.all().map(\.entry.id))
        for word in ["heron", "otter", "plum", "swift"] { #expect(try bench.scratch.files(holding: word) == []) }
    }

    @Test(arguments: [
        "id) VALUES(0", "id) VALUES(-1", "id) VALUES(9223372036854775807", "uuid) VALUES(x'00ff'",
        "date) VALUES('soon'", "date) VALUES('now'", "date) VALUES(1700000000", "date) VALUES('2020-13-01'",
        "body) VALUES(NULL",
    ])
    func valueThatWouldHarmIsRefused(insertion: String) throws {
        #expect(problem { try bench.outside("INSERT INTO entries(\(insertion))") } != nil)
        #expect(try bench.add("swift") == 4)
    }

    @Test(arguments: [
        "body = CAST('swift' AS BLOB)", "body = CAST(x'ff' || 'swift ' || x'c328eda080' AS TEXT)",
        "body = 'a' || char(0) || 'swift' || char(0)", "title = 12.5, body = 'swift', starred = 'yes'",
        "tags = '[\"swift'", "tags = 'swift, dusk'", "tags = '[1, null, {}, \"swift\", \"\\u0000\"]'",
        "tags = x'ff00', metadata = '{', body = 'swift'", "metadata = '[]', modified = 'never', body = 'swift'",
        "modified = '9999-12-31T23:59:59Z', body = 'swift'", "date = '2020-02-31', body = 'swift'",
        "date = '0000-01-01', body = 'swift'", "date = '2020-01-01 24:00:00 -14:00', body = 'swift'",
    ])
    func oddValueCanBeFoundShownAndEdited(assignment: String) throws {
        try bench.outside("UPDATE entries SET \(assignment) WHERE id = 1")
        let page = try JournalSearch(bench.journal).page(SearchRequest(query: "swift"), range: 0..<9)
        #expect(page.rows.map(\.entry.id) == [1])
        try bench.expectSound()
        _ = try bench.journal.history.revert(1, to: 1)
        #expect(try bench.find("swift") == [])
        try bench.outside("UPDATE entries SET \(assignment) WHERE id = 1; DELETE FROM entries WHERE id = 1")
        try bench.journal.trash.restore([1])
        #expect(try bench.find("swift") == [1])
        try bench.expectSound()
    }

    @Test func deletingEverythingFillsTheTrashAndFreesNoID() throws {
        try bench.outside("DELETE FROM entries; DELETE FROM sqlite_sequence")
        #expect(try bench.add("swift") == 4)
        try bench.outside("DELETE FROM entries; DELETE FROM sqlite_sequence")
        try bench.receive(.plain("fig"))
        #expect(try bench.find("fig") == [5])
        #expect(try bench.trashed() == ["heron", "otter", "plum", "swift"])
    }

    @Test func ignoredInsertsDoNotGrowTheHistory() throws {
        let sql = "INSERT OR IGNORE INTO entries SELECT * FROM entries"
        try bench.outside(sql)
        let versions = try bench.journal.repair.check().versions
        try bench.outside(sql)
        #expect(try bench.journal.repair.check().versions == versions)
    }

    @Test func changeIsAlwaysLaterThanTheOneBefore() throws {
        try bench.outside("UPDATE entries SET modified = '2999-01-01T00:00:00Z'; UPDATE entries SET body = 'swift'")
        #expect(try EntryDate.utcText(bench.journal.entry(1).modified) == "2999-01-01T00:00:01Z")
        try bench.outside("DELETE FROM entries WHERE id = 1")
        #expect(try EntryDate.utcText(bench.journal.trash.all()[0].trashed) == "2999-01-01T00:00:02Z")
    }

    @Test func droppingAnyTriggerIsNoticedAndMended() throws {
        let names = try bench.journal.database.all("SELECT name FROM sqlite_master WHERE type = 'trigger'") {
            $0.text(0)
        }
        try #require(!names.isEmpty)
        for (number, name) in names.enumerated() {
            try bench.outside("DROP TRIGGER \(name); UPDATE entries SET body = 'word\(number)' WHERE id = 1")
            #expect(try !bench.journal.repair.check().isSound)
            #expect(try bench.find("word\(number)") == [1])
            try bench.expectSound()
        }
    }

    @Test func deleteUsesTheTrashThoughItsTriggerWasDropped() throws {
        try bench.outside("DROP TRIGGER entry_deleting")
        try bench.journal.trash.add([1])
        #expect(try bench.trashed() == ["heron", "plum"])
    }

    /// Many programs alter a table this way.
    @Test func tableMadeAnewGetsItsTriggersAndIndexesBack() throws {
        let definition = try bench.journal.database.all("SELECT sql FROM sqlite_master WHERE name = 'entries'") {
            $0.text(0)
        }
        try bench.outside(
            """
            ALTER TABLE entries RENAME TO former; \(definition[0]); INSERT INTO entries SELECT * FROM former;
            INSERT INTO entries(id, uuid, body) VALUES(7, \(Self.uuidOfFirst), 'swift')
            """)
        #expect(try bench.find("swift") == [7])
        #expect(try Set(bench.entries().map(\.uuid)).count == 3)
        try bench.edit(1, "fig")
        #expect(try bench.history(1) == ["heron", "fig"])
        try bench.expectSound()
    }

    @Test func missingTableIsNamed() throws {
        try bench.outside("DROP TABLE purged")
        #expect(try bench.journal.repair.check().fileFaults == [.missingTable("purged")])
    }
}
