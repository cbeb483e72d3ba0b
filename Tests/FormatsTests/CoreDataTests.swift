import DaybookModel
import DaybookSQLite
import DaybookSystem
import Foundation
import Support
import Testing

@Suite struct CoreDataTests {
    static func archived(_ words: [String]) throws -> [UInt8] {
        Array(
            try NSKeyedArchiver.archivedData(
                withRootObject: NSArray(array: words.map { NSString(string: $0) }), requiringSecureCoding: false))
    }

    private func database(in folder: Scratch, _ sql: String) throws -> Database {
        let database = try Database(path: folder.write("default.store", []), access: .readWrite)
        try database.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;" + sql)
        return database
    }

    private let entities: String =
        "CREATE TABLE Z_PRIMARYKEY (Z_ENT INTEGER, Z_NAME VARCHAR, Z_SUPER INTEGER, Z_MAX INTEGER);"

    @Test func rowsInTheLogAreReadAndTheSourceIsLeftAlone() throws {
        let folder = try Scratch()
        let store = try database(
            in: folder,
            entities + """
                INSERT INTO Z_PRIMARYKEY VALUES (1, 'Folder', 0, 1), (2, 'Memo', 0, 2), (3, 'Label', 0, 1);
                CREATE TABLE ZFOLDER (Z_PK INTEGER PRIMARY KEY, ZCREATED TIMESTAMP, ZNAME VARCHAR);
                CREATE TABLE ZLABEL (Z_PK INTEGER PRIMARY KEY, ZNAME VARCHAR);
                CREATE TABLE Z_2LABELS (Z_2MEMOS INTEGER, Z_3LABELS INTEGER);
                CREATE TABLE ZMEMO (Z_PK INTEGER PRIMARY KEY, Z_ENT INTEGER, ZISFAVORITE INTEGER, ZFOLDER INTEGER,
                  ZEDITEDON TIMESTAMP, ZJOTTED TIMESTAMP, ZTITLE VARCHAR, ZTITLE1 VARCHAR, ZMEMOTEXT VARCHAR, ZID BLOB,
                  ZTOPICS BLOB, ZPICTURE BLOB);
                INSERT INTO ZFOLDER VALUES (1, 0, 'Home');
                INSERT INTO ZLABEL VALUES (1, 'walk');
                INSERT INTO Z_2LABELS VALUES (1, 1);
                INSERT INTO ZMEMO VALUES (1, 2, 1, 1, 9e8, 731354700.5, NULL, 'Fog', 'Thick', x'000102030405060708090A0B0C0D0E0F', NULL, x'FFD800'),
                  (2, 2, 0, NULL, 9e8, -86400, 'Old', NULL, 'Thin', NULL, CAST('["json"]' AS BLOB), NULL);
                """)
        try store.run("UPDATE ZMEMO SET ZTOPICS = ? WHERE Z_PK = 1", .blob(try Self.archived(["sea", "霧"])))
        let before = FileManager.default.contents(atPath: store.path + "-wal")
        let imported = try Imported(path: store.path) { $0.zone = .fixed(3600) }
        #expect(imported.lines == ["2024-03-05T19:05:00+01:00|Fog|Thick", "2000-12-31T01:00:00+01:00|Old|Thin"])
        #expect(imported.entries.map(\.tags) == [["walk", "sea", "霧"], ["json"]])
        #expect(imported.entries.map(\.isStarred) == [true, false])
        #expect(imported.entries.first?.metadata["folder"] == .string("Home"))
        #expect(imported.records.first?.identity == .uuid("00010203-0405-0607-0809-0A0B0C0D0E0F"))
        #expect(imported.notes.contains("\"jotted\"") && imported.notes.contains("picture in row 1"))
        #expect(
            try Imported(path: store.path) { ($0.table, $0.textField) = ("ZFOLDER", "ZNAME") }.entries.map(\.body) == [
                "Home"
            ])
        #expect(FileManager.default.contents(atPath: store.path + "-wal") == before)
        withExtendedLifetime((folder, store)) {}
    }

    @Test func theTextMayBeInAChildTable() throws {
        let folder = try Scratch()
        let store = try database(
            in: folder,
            entities + """
                INSERT INTO Z_PRIMARYKEY VALUES (1, 'Day', 0, 1), (2, 'Block', 0, 2);
                CREATE TABLE ZDAY (Z_PK INTEGER PRIMARY KEY, ZDATE TIMESTAMP);
                CREATE TABLE ZBLOCK (Z_PK INTEGER PRIMARY KEY, Z1BLOCKS INTEGER, ZINDEX INTEGER, ZTEXT VARCHAR);
                INSERT INTO ZDAY VALUES (1, 0);
                INSERT INTO ZBLOCK VALUES (1, 1, 1, 'Second'), (2, 1, 0, 'First');
                """)
        #expect(try Imported(path: store.path).lines == ["2001-01-01T00:00:00+00:00||First\n\nSecond"])
        withExtendedLifetime((folder, store)) {}
    }

    @Test(arguments: [
        ("CREATE TABLE notes (a)", "sqlite3 -json"),

        ("CREATE TABLE ZJOURNALENTRYMO (a)", "Apple Journal"), ("CREATE TABLE Z_PRIMARYKEY (a)", "damaged"),
    ])
    func otherDatabasesAreRefused(sql: String, word: String) throws {
        let folder = try Scratch()
        let store = try database(in: folder, sql)
        expectRefusal(word, "default.store") { try Imported(path: store.path) }
        withExtendedLifetime((folder, store)) {}
    }
}
