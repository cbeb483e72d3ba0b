import Foundation
import Support
import Testing

/// Where the journal lives, what it remembers, and what is written beside it.
struct FileTests {
    @Test(arguments: [
        ("daybook", ".local/share/daybook/journal.db"),
        ("XDG_DATA_HOME=$HOME/data daybook", "data/daybook/journal.db"),
        ("XDG_DATA_HOME=$HOME/data DAYBOOK_JOURNAL=a.db daybook", "a.db"),
        ("DAYBOOK_JOURNAL=a.db daybook --journal b.db", "b.db"),
    ])
    func theFirstWriteMakesAPrivateJournal(program: String, path: String) throws {
        var daybook = try Binary()
        daybook.environment["DAYBOOK_JOURNAL"] = nil
        try daybook.shell("umask 0; \(program) add one")
        #expect(try daybook.shell("find . -type f -printf '%P %m'").output == path + " 600")
    }

    @Test(arguments: ["list", "fog", "show 1", "tags", "stats", "export", "config"])
    func readingCreatesNoJournal(line: String) throws {
        let daybook = try Binary()
        let result = try daybook.shell("daybook " + line)
        #expect(result.status == 2 && result.errors.contains("daybook sample") && !daybook.hasJournal)
    }

    @Test func languagesDecideWordForms() throws {
        let daybook = try Binary.with("Zwei Häuser")
        #expect(try daybook.run("config").lines.first == "languages en")
        #expect(try daybook.ids("hauses") == [])
        try daybook.run("config", "languages", "en,de")
        #expect(try daybook.ids("hauses") == [1])
        #expect(try daybook.run("config", "languages", "xx").status == 2)
        #expect(try daybook.run("config", "languages").output == "en,de\n")
    }

    @Test func exportReplacesAFileOnlyByForceAndNeverTheJournal() throws {
        let daybook = try Binary.with("one")
        try daybook.scratch.write("out.jsonl", "precious")
        #expect(try daybook.run("export", "--output", "out.jsonl").status == 2)
        #expect(try daybook.shell("cat out.jsonl").output == "precious")
        #expect(try daybook.run("export", "--output", "out.jsonl", "--force").status == 0)
        #expect(try daybook.run("export", "--output", daybook.journalPath, "--force").status == 2)
        #expect(try daybook.shell("daybook export | cmp - out.jsonl").status == 0)
    }

    @Test func installedFilesWorkAndAreRemovedAgain() throws {
        let daybook = try Binary()
        let script = Binary.projectFolder + "/scripts/install-files"
        try daybook.run(script, ["add", "a root", Binary.path])
        #expect(try daybook.run("a root/bin/daybook", ["--version"]).status == 0)
        #expect(try daybook.shell("find . -type f -size +0").lines.count == 5)
        try daybook.run(script, ["remove", "a root"])
        #expect(try daybook.shell("find . -type f").lines == [])
    }
}
