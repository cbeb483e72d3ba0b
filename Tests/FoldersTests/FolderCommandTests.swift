import DaybookSystem
import Support
import Testing

struct FolderCommandTests {
    let daybook: Binary
    let vault: String

    init() throws {
        daybook = try Binary()
        try daybook.scratch.write("vault/2024-03-05.md", "A heron.")
        vault = FileSystem.resolved(daybook.scratch.path("vault"))
    }

    @Test(arguments: ["blog.drafts", "node_modules"])
    func aFollowedFolderThatWalksSkipOutlastsFollowingItsParent(name: String) throws {
        try daybook.scratch.write("vault/\(name)/2024-03-06.md", "An otter.")
        try daybook.run("folders", "add", vault + "/" + name)
        try daybook.run("folders", "add", vault)
        #expect(try daybook.run("search", "--count", "otter OR heron").output == "2\n")
    }

    @Test func followsListsAndStops() throws {
        #expect(try daybook.run("folders").output.hasPrefix("No folder is followed."))
        #expect(try daybook.run("folders", "add", vault).output.contains("Following \(vault): 1 entry."))
        try daybook.scratch.write("vault/2024-03-06.md", "Another heron.")
        #expect(try daybook.run("search", "--count", "heron").output == "2\n")
        #expect(try daybook.run("delete", "1").errors.contains("\(vault)/2024-03-05.md"))
        #expect(try daybook.run("folders", "--json").output.contains(#""name": "vault""#))
        #expect(try daybook.run("folders", "remove", "work").errors.contains("These are followed: vault"))
        #expect(try daybook.run("folders", "remove", "vault").output.contains("2 entries stay"))
    }

    @Test func addingReportsAsAnImportDoesAndRemembersItsOptions() throws {
        for name in ["03.04.2024.md", "Plan.md", "scan.pdf"] { try daybook.scratch.write("vault/" + name, "An otter.") }
        let options = ["--date-order", "dmy", "--tag", "home"]
        let rehearsed = try daybook.run(Binary.path, ["folders", "add", vault, "--dry-run"] + options)
        #expect(try rehearsed.output == daybook.run(Binary.path, ["import", vault, "--dry-run"] + options).output)
        #expect(rehearsed.output.contains("Plan.md") && !FileSystem.mayExist(daybook.journalPath))
        try daybook.run(Binary.path, ["folders", "add", vault] + options)
        try daybook.scratch.write("vault/05.04.2024.md", "A swift.")
        #expect(try daybook.run("--count", "date:2024-04 tag:home").output == "2\n")
        #expect(try daybook.run("folders", "remove", "vault", "--dry-run").status == 2)
        #expect(
            try daybook.run("folders", "remove", "vault", "--trash").output.contains("4 entries moved to the trash"))
    }

    @Test func showTakesANameAndListsWhatLinksToIt() throws {
        try daybook.scratch.write("vault/Old mill.md", "By the weir.")
        try daybook.scratch.write("vault/2024-03-06.md", "Walked to the [[old mill]].")
        try daybook.run("folders", "add", vault)
        let shown = try daybook.run("show", "old", "mill").output
        #expect(shown.contains("Undated") && shown.contains("Linked from 1 entry") && shown.contains("6 Mar 2024"))
        #expect(try daybook.run("show", "Old mill.md", "--json").output.contains(#""dated": false"#))
        #expect(try daybook.run("edit", "old mill", environment: ["EDITOR": "cat"]).output.hasPrefix("By the weir."))
    }

    @Test func aSlipInFrontMatterLeavesTheTags() throws {
        try daybook.scratch.write("vault/a.md", "---\ntitle: Plan: B\ntags:\n  - private\n---\nA secret.\n")
        try daybook.scratch.write("vault/b.md", "+++\ntitle = Plan B\ntags = [\"private\"]\n+++\nAnother.\n")
        try daybook.run("folders", "add", vault)
        #expect(try daybook.run("--count", "tag:private").output == "2\n")
    }

    @Test func aRenamedPartIsReportedAndExcludesNothingSilently() throws {
        try daybook.scratch.write("vault/Diary/2024-03-06.md", "A hidden emu.")
        for path in [vault, vault + "/Diary"] { try daybook.run("folders", "add", path) }
        try FileSystem.move(vault + "/Diary", to: vault + "/Journal")
        let refused = try daybook.run("search", "-in:Diary")
        #expect(refused.status == 2 && !refused.output.contains("emu"))
        #expect(try daybook.run("folders", "--json").output.contains(#""available": false"#))
    }

    @Test func anExportNeverLandsAmongFollowedNotes() throws {
        try daybook.run("folders", "add", vault)
        #expect(try daybook.run("export", "--format", "jrnl", "--force", "-o", vault + "/2024-03-05.md").status == 2)
        #expect(try daybook.run("export", "--format", "markdown", "-o", vault + "/out").status == 2)
        #expect(try daybook.run("export", "--format", "html", "-o", vault + "/all.html").status == 0)
        #expect(try daybook.run("--count", "heron").output == "1\n")
    }

    @Test func folderThatIsNotThereMakesNoJournal() throws {
        #expect(try daybook.run("folders", "add", vault + "-typo").status == 2)
        #expect(!FileSystem.mayExist(daybook.journalPath))
    }

    @Test func folderServesAsAJournalButTakesNoEntries() throws {
        let cache = ["XDG_CACHE_HOME": daybook.scratch.path("cache")]
        let first = try daybook.run("search", "--count", "heron", "--journal", vault, environment: cache)
        #expect(first.output == "1\n" && first.errors.contains("/cache/daybook/folders/vault-"))
        #expect(try daybook.run("search", "--count", "heron", "--journal", vault, environment: cache).errors == "")
        #expect(try daybook.run("add", "An otter.", "--journal", vault, environment: cache).status == 2)
        #expect(try FileSystem.names(in: vault) == ["2024-03-05.md"] && !FileSystem.mayExist(daybook.journalPath))
    }
}
