import DaybookModel
import Foundation
import Support
import Testing

struct KeepingTests {
    private func journal(isEncrypted: Bool = false) throws -> Binary {
        var daybook = try Binary(files: ["a.jpg": "qxpuffin", "b.txt": "qxgannet"])
        daybook.environment.merge(Binary.passphrase) { $1 }
        try daybook.sh("daybook add One --attach a.jpg --attach b.txt; daybook add Two --attach b.txt")
        if isEncrypted { try daybook.sh("daybook encryption on") }
        return daybook
    }

    private let both = ["a.jpg=qxpuffin", "b.txt=qxgannet"]

    @Test func encryptionCoversFilesAndTheirNames() throws {
        let daybook = try journal()
        let plainNames = daybook.storedNames()
        try daybook.sh("daybook encryption on; head -c 3000000 /dev/urandom > big; daybook add --attach big")
        let sealedNames = daybook.storedNames()
        #expect(try daybook.holders(of: "qxpuffin\\|qxgannet") == "" && Set(sealedNames).isDisjoint(with: plainNames))
        try daybook.sh("DAYBOOK_NEW_PASSPHRASE_COMMAND=$DAYBOOK_PASSPHRASE_COMMAND daybook encryption passphrase")
        #expect(try Set(daybook.storedNames()) == Set(sealedNames) && daybook.files() == both)
        try daybook.sh("daybook encryption off; daybook check; daybook show 3 --file 1 | cmp - big")
        #expect(daybook.storedNames().count == 3 && Set(daybook.storedNames()).isSuperset(of: plainNames))
    }

    @Test func purgeErasesWhatNoVersionNames() throws {
        let daybook = try journal()
        try daybook.scratch.write("journal.db.files/" + String(repeating: "0", count: 64), "from a newer copy")
        try daybook.sh("daybook edit 2 --detach 1; daybook delete 1; daybook purge 1 --yes")
        #expect(try daybook.holders(of: "qxpuffin") == "" && daybook.holders(of: "qxgannet") != "")
        try daybook.sh("daybook purge --history 2 --yes; daybook check")
        #expect(try daybook.holders(of: "qxgannet") == "" && daybook.holders(of: "newer copy") != "")
    }

    @Test(arguments: [false, true])
    func checkFindsDamageAndABackupMendsIt(isEncrypted: Bool) throws {
        let daybook = try journal(isEncrypted: isEncrypted)
        try daybook.sh("daybook backup --output copy.db")
        let names = daybook.storedNames()
        try daybook.sh("cd journal.db.files; rm \(names[0]); truncate -s -1 \(names[1])")
        let report = try daybook.attempt("daybook check")
        #expect(report.status == 1 && report.output.contains("Missing from") && report.output.contains("Damaged: "))
        for number in [1, 2] { #expect(try daybook.attempt("daybook show 1 --file \(number)").status == 2) }
        #expect(try daybook.attempt("daybook backup --output second.db").status == 1)
        try daybook.sh("daybook import copy.db; daybook check; daybook encryption lock")
        #expect(try daybook.files() == both)
    }

    @Test func backupsInOneFolderShareTheirFiles() throws {
        let daybook = try journal()
        try daybook.sh("mkdir backups; daybook backup --output backups; daybook backup --output backups")
        #expect(try daybook.sh("stat -c %h backups/*.files/* journal.db.files/*") == "2\n2\n2\n2\n1\n1\n")
    }

    @Test(arguments: [false, true])
    func aRescueKeepsTheFiles(isEncrypted: Bool) throws {
        let daybook = try journal(isEncrypted: isEncrypted)
        // The first page has the list of tables.
        try daybook.sh("printf damage | dd of=journal.db bs=1 seek=100 conv=notrunc")
        try daybook.sh("daybook check --rescue saved.db")
        #expect(try daybook.files(of: "1 --journal saved.db") == both)
    }

    @Test func journalsMergeTheirFilesAsSets() throws {
        let daybook = try journal()
        try daybook.sh(
            """
            echo -n three > c.png; echo -n four > d.png; daybook import journal.db --journal other.db
            daybook edit 1 --detach 1 --attach c.png; daybook edit 1 --attach d.png --journal other.db
            daybook import other.db; daybook import journal.db --journal other.db
            """)
        #expect(try daybook.files().sorted() == ["b.txt=qxgannet", "c.png=three", "d.png=four"])
        #expect(try daybook.files() == daybook.files(of: "1 --journal other.db") && daybook.ids("is:conflict") == [])
    }

    @Test(arguments: ["jsonl", "json", "csv"])
    func aFileThatIsOnlyNamedWaits(format: String) throws {
        let daybook = try journal()
        try daybook.sh("daybook export --format \(format) > out; daybook import out --journal new.db")
        #expect(try daybook.sh("daybook show 1 --journal new.db").contains("a.jpg  8 bytes  waiting"))
        #expect(try daybook.attempt("daybook show 1 --file 1 --journal new.db").errors.contains("not arrived"))
        try daybook.sh("daybook check --journal new.db; daybook import journal.db --journal new.db")
        #expect(try daybook.files(of: "1 --journal new.db") == both)
    }

    @Test func theMarkdownExportLosesNothing() throws {
        let daybook = try journal()
        try daybook.scratch.write("other/A.JPG", "same name")
        try daybook.scratch.write("2020-01-01 (50%) #1.md", "no note")
        try daybook.scratch.write("snow.jpg", Photo.fromTromsø())
        try daybook.sh("daybook add '![[a.jpg]]' --attach other/A.JPG --attach 2020* --attach snow.jpg --set place=")
        try daybook.sh("daybook export --output notes/; daybook import notes --journal new.db")
        #expect(try daybook.sh("daybook export | sort") == daybook.sh("daybook export --journal new.db | sort"))
        #expect(daybook.storedNames(of: "new.db").sorted() == daybook.storedNames().sorted())
        #expect(try daybook.json("import notes")["unchanged"] == .integer(3))
    }

    @Test func aPageShowsPicturesWithoutTheirPositions() throws {
        let daybook = try journal()
        let png = try Photo.picture(saying: "", format: "png")
        let chunk: [UInt8] = [0, 0, 0, UInt8(Photo.exif.count)] + Array("eXIf".utf8) + Photo.exif + [0, 0, 0, 0]
        try daybook.scratch.write("snow.png", png.dropLast(12) + chunk + png.suffix(12))
        try daybook.scratch.write("snow.jpg", Photo.fromTromsø() + Photo.exif)
        try daybook.sh("daybook add --attach snow.png --attach snow.jpg")
        let page = try daybook.sh("daybook export --format html")
        let pictures = page.split(separator: "base64,").dropFirst().compactMap {
            Data(base64Encoded: String($0.prefix { $0 != "\"" }))
        }
        try #require(pictures.count == 2)
        #expect(Array(pictures[0]) == png && pictures[1].range(of: Data(Photo.latitude)) == nil)
        #expect(pictures[1].range(of: Data([0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, 6])) != nil, "It stays upright.")
        #expect(page.contains("<li>a.jpg</li>") && !page.contains("qxpuffin"))
    }
}
