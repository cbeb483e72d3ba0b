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

    @Test func followsListsAndStops() throws {
        #expect(try daybook.run("folders").output.hasPrefix("No folder is followed."))
        #expect(try daybook.run("folders", "add", vault).output.hasPrefix("Following \(vault): 1 entry."))
        try daybook.scratch.write("vault/2024-03-06.md", "Another heron.")
        #expect(try daybook.run("search", "--count", "heron").output == "2\n")
        #expect(try daybook.run("delete", "1").errors.contains("\(vault)/2024-03-05.md"))
        #expect(try daybook.run("folders", "--json").output.contains(#""name": "vault""#))
        #expect(try daybook.run("folders", "remove", "work").errors.contains("These are followed: vault"))
        #expect(try daybook.run("folders", "remove", "vault").output.contains("2 entries stay"))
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
