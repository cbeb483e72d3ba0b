import DaybookModel
import DaybookSQLite
import Support
import Testing

struct BringingTests {
    private static let id = String(repeating: "a", count: 32)
    private static let other = String(repeating: "b", count: 32)
    private static let dayOne = """
        {"entries": [{"uuid": "\(id)", "creationDate": "2021-02-14T08:05:00Z", "modifiedDate": "2021-02-14T08:05:00Z",
        "text": "Snow", "photos": [{"md5": "\(other)", "type": "jpeg", "filename": "Fjord.HEIC"}]}]}
        """

    private static let exports: [(files: [String: String], name: String)] = [
        (["Journal.json": dayOne, "photos/\(other).jpg": "bytes"], "Fjord.jpg"),
        (
            [
                "entries/1.doentry": """
                <plist><dict><key>Creation Date</key><date>2021-02-14T08:05:00Z</date><key>UUID</key><string>A1</string>
                </dict></plist>
                """, "photos/A1.jpg": "bytes",
            ], "A1.jpg"
        ),
        (
            [
                "1.json": #"{"id": "1", "date_journal": 1613289900000, "text": "", "photos": ["p.png"]}"#,
                "p.png": "bytes",
            ], "p.png"
        ),
        (
            [
                "Entries/2021-02-14.html":
                    #"<div class="pageHeader">14 February 2021</div><img src="../Resources/A.heic">"#,
                "Resources/A.heic": "bytes",
            ], "A.heic"
        ),
        (
            [
                "a.enex": """
                <en-export><note><title>T</title><created>20210214T080500Z</created><resource><data>Ynl0
                ZXM=</data><resource-attributes><file-name>../r.pdf</file-name></resource-attributes></resource></note>
                </en-export>
                """
            ], "r.pdf"
        ),
        (
            [
                id + ".md": "T\n\n![](:/\(other))\n\nid: \(id)\nuser_created_time: 2021-02-14T08:05:00Z\ntype_: 1",
                other + ".md": "map.png\n\nid: \(other)\ntype_: 4", "resources/\(other).png": "bytes",
            ], "map.png"
        ),
        (
            [
                "n.json": #"{"userEditedTimestampUsec": 1613289900000000, "attachments": [{"filePath": "k.jpeg"}]}"#,
                "k.jpg": "bytes",
            ], "k.jpeg"
        ),
        (
            [
                "d.json": #"[{"date": "2021-02-14T08:05:00", "heading": "T", "html": ""}]"#,
                "media/2021-02-14_080500000/m.jpg": "bytes",
            ], "m.jpg"
        ),
        (
            [
                "backup.daylio":
                    #"{"assets": [{"id": 1, "checksum": "c1"}], "dayEntries": [{"datetime": 1613289900000, "assets": [1]}]}"#,
                "assets/photos/2021/2/c1": "bytes",
            ], "c1.jpg"
        ),
        (
            [
                "DiaroBackup.xml": """
                <data><table name="diaro_entries"><r><uid>e</uid><date>1613289900000</date></r></table>
                <table name="diaro_attachments"><r><entry_uid>e</entry_uid><filename>p.jpg</filename></r></table></data>
                """, "media/photo/p.jpg": "bytes",
            ], "p.jpg"
        ),
        (
            [
                "n.textbundle/info.json": #"{"net.shinyfrog.bear": {"creationDate": "2021-02-14T08:05:00Z"}}"#,
                "n.textbundle/text.md": "T", "n.textbundle/assets/list.txt": "bytes",
            ], "list.txt"
        ),
        (
            [
                "t.json": """
                [{"title": "T", "created": "20210214080500000", "text": "[img width=9 [Tip|Map]]"},
                {"title": "Map", "created": "20210214080500000", "type": "image/png", "text": "Ynl0ZXM="}]
                """
            ], "Map"
        ),
        (["2021-02-14.org": "Snow [[file:img/o.png]]", "img/o.png": "bytes"], "o.png"),
        (["2021-02-14.md": "<img src='a%20b.png'> `![](c.png)`", "A B.png": "bytes", "c.png": ""], "A B.png"),
    ]

    @Test(arguments: exports.indices, ["in", "in.tgz"])
    func everyFormatBringsItsFiles(index: Int, source: String) throws {
        let daybook = try Binary()
        for (path, text) in Self.exports[index].files { try daybook.scratch.write("in/" + path, text) }
        try daybook.sh("tar czf in.tgz in; daybook import \(source) --no-files; daybook import \(source) --dry-run")
        #expect(try daybook.files() == [] && daybook.storedNames() == [])
        try daybook.sh("daybook import \(source); daybook import \(source) --journal new.db")
        for entry in ["1", "1 --journal new.db"] {
            #expect(try daybook.files(of: entry) == [Self.exports[index].name + "=bytes"])
        }
        #expect(try daybook.json("import " + source)["unchanged"] == .integer(1))
    }

    @Test(arguments: [
        """
        CREATE TABLE Entries(DiaryEntryId, Heading, Text, Rating, Latitude, Longitude);
        CREATE TABLE Tags(DiaryTagId, Value); CREATE TABLE EntryTags(DiaryEntryId, DiaryTagId);
        CREATE TABLE Media(DiaryEntryId, Data, Name, FileEnding);
        INSERT INTO Entries VALUES(637488867000000000, 'T', '', 0, 0, 0);
        INSERT INTO Media VALUES(637488867000000000, CAST('%PDF-x' AS BLOB), '1', '.pdf');
        """,
        """
        CREATE TABLE Z_PRIMARYKEY(Z_ENT, Z_NAME, Z_SUPER); INSERT INTO Z_PRIMARYKEY VALUES(1, 'Memo', 0), (2, 'Scan', 0);
        CREATE TABLE ZMEMO(Z_PK INTEGER PRIMARY KEY, ZDATE TIMESTAMP, ZTEXT VARCHAR);
        CREATE TABLE ZSCAN(Z_PK INTEGER PRIMARY KEY, ZMEMO INTEGER, ZDATA BLOB);
        INSERT INTO ZMEMO VALUES(1, 634982700, 'Snow'); INSERT INTO ZSCAN VALUES(1, 1, CAST(char(1) || '%PDF-x' AS BLOB));
        """,
    ])
    func aDatabaseBringsItsFiles(sql: String) throws {
        let daybook = try Binary()
        try Database(path: daybook.scratch.write("app.sqlite", ""), access: .readWrite).execute(sql)
        try daybook.sh("daybook import app.sqlite")
        #expect(try daybook.files() == ["1.pdf=%PDF-x"])
    }

    private func dayOneExport() throws -> Binary {
        let daybook = try Binary(files: ["in/Journal.json": Self.dayOne])
        try daybook.scratch.write("in/photos/\(Self.other).jpeg", Photo.fromTromsø())
        return daybook
    }

    @Test func importingAgainAddsPhotosAndKeepsEdits() throws {
        let daybook = try dayOneExport()
        try daybook.sh("daybook import in/Journal.json; daybook edit 1 --body Mine --star")
        #expect(try daybook.json("import in")["updated"] == .integer(1))
        #expect(try daybook.ids("mine is:starred fjord place:tromsø") == [1])
        #expect(try !daybook.sh("daybook show 1").contains(Self.other))
        try daybook.sh("daybook import in/Journal.json; daybook import in --no-files")
        #expect(try daybook.ids("has:files") == [1])
        try daybook.sh("daybook edit 1 --detach 1; daybook purge --history 1 --yes; daybook import in")
        #expect(try daybook.ids("has:photos") == [] && daybook.storedNames() == [])
    }

    @Test func aChangedRecordKeepsItsFilesAndPlace() throws {
        let daybook = try dayOneExport()
        try daybook.sh(
            #"daybook import in; sed -i 's/Snow/Sleet/; s/\(modifiedDate": "\)2021/\12022/' in/Journal.json"#)
        try daybook.sh("daybook import in --no-files")
        #expect(try daybook.ids("sleet has:files place:tromsø -is:conflict") == [1])
    }

    @Test func anUndoneImportBringsItsPhotosAgain() throws {
        let daybook = try dayOneExport()
        try daybook.sh("daybook import in --no-files; daybook import in; daybook import --undo")
        #expect(try daybook.ids("has:files") == [])
        try daybook.sh("daybook import in")
        #expect(try daybook.ids("has:files") == [1])
    }

    @Test func aPurgedEntryBringsNoFile() throws {
        let daybook = try dayOneExport()
        try daybook.sh("daybook import in; daybook delete 1; daybook purge 1 --yes; daybook import in")
        #expect(daybook.storedNames() == [])
    }

    @Test func noReferenceReachesOutside() throws {
        let daybook = try Binary(files: [
            "out/a.png": "secret", "in/.git/b.png": "secret", "in/deep/er/c.png": "inside",
        ])
        let links = ["../out/a.png", daybook.scratch.path("out/a.png"), "link.png", "folder/a.png", ".git/b.png"]
        try daybook.scratch.write("in/2021-02-14.md", links.map { "![](\($0))\n" }.joined() + "![[C.png|300]]")
        try daybook.sh("ln -s ../out/a.png in/link.png; ln -s ../out in/folder; tar cf in.tar in")
        try daybook.sh("daybook import in; daybook import in.tar --journal tar.db")
        try daybook.sh("daybook import in/2021-02-14.md --journal one.db; daybook folders add in --journal followed.db")
        #expect(try daybook.files() == ["c.png=inside"] && daybook.files(of: "1 --journal tar.db") == ["c.png=inside"])
        #expect(daybook.storedNames(of: "one.db") == [] && daybook.storedNames(of: "followed.db") == [])
    }

    @Test func aDamagedMemberCostsNoEntry() throws {
        let daybook = try Binary(files: ["in/Journal.json": Self.dayOne, "in/photos/\(Self.other).jpeg": "qxpuffin"])
        try daybook.sh(
            #"python3 -c "import zipfile as z,glob; a=z.ZipFile('in.zip','w'); [a.write(f) for f in glob.glob('in/**',recursive=True)]""#
        )
        let report = try daybook.sh("LC_ALL=C sed -i s/qxpuffin/qxpuffon/ in.zip; daybook import in.zip")
        #expect(try report.contains("cannot be read") && daybook.ids("snow") == [1] && daybook.files() == [])
    }
}
