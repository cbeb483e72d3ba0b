import DaybookFolders
import DaybookModel
import DaybookSQLite
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookViewModels
import Foundation
import Support
import Testing

/// Notes that are not days: their names, paths and links.
struct NoteSearchTests {
    private static let files: [String: String] = [
        "Days/2024-03-05.md": "Bulbs came. [[Rose garden|the beds]]\nmood:: 7\n",
        "Days/2024-03-06.md": "No rose garden today, but see [[Mar 5th, 2024]] and `[[Rose garden]]`.\n",
        "Days/2024-03-07.md": "Mulch. [there](../Plans/Rose%20garden.md)\n",
        "Plans/Rose garden.md": "---\naliases: [Rosarium]\n---\n# Outline\nBulbs.\n",
        "Plans/Café.md": "---\nup: \"[[rosarium]]\"\n---\nSee [[Old/Index]] and [[Outline]].\n",
        "Plans/Index.md": "Soon.\n", "Old/Index.md": "Bulbs, bulbs.\n", "Outline.md": "Lines.\n",
        ".obsidian/app.json": #"{"userIgnoreFilters": ["old/"]}"#,
    ]

    private let vault: Vault

    init() throws {
        vault = try Vault(Self.files)
    }

    /// In the order of the results.
    private func paths(_ query: String?, sort: SearchRequest.Sort = .relevance, in journal: Journal? = nil) throws
        -> [String]
    {
        _ = vault.follower.catchUp()
        var request = SearchRequest(query: query)
        request.sort = sort
        let journal = journal ?? vault.journal
        return try JournalSearch(journal).ids(request).map { try journal.entry($0).origin.path }
    }

    private func id(_ name: String) throws -> Int { try EntryLookup(vault.test.search).onlyID(named: name) }

    @Test func undatedNotesAreOnNoDayAndComeLast() throws {
        #expect(try paths("is:undated").count == 5 && paths("date:1900..9999").count == 3)
        #expect(try paths("-is:undated after:2024-03-06") == ["Days/2024-03-07.md"])
        for sort in [SearchRequest.Sort.newest, .oldest] {
            let all = try paths(nil, sort: sort)
            #expect(try all.prefix(3).allSatisfy { $0.hasPrefix("Days/") } && all == paths("-zzz", sort: sort))
        }
        let ids = try vault.journal.ids(newestFirst: true)
        for start in 0...9 {
            #expect(
                try vault.journal.ids(newestFirst: true, range: start..<start + 2)
                    == Array(ids.dropFirst(start).prefix(2)))
        }
        let overview = try vault.test.search.overview(SearchRequest())
        #expect(overview.undated == 5 && overview.days?.upperBound.iso == "2024-03-07" && overview.years.count == 1)
        let note = try vault.journal.entry(id("Outline"))
        #expect(
            try vault.journal.ids(on: note.date.day).isEmpty
                && vault.journal.id(after: vault.journal.entry(id("last"))) == nil)
        #expect(try vault.test.page("when did I last see lines").occasion == nil)
    }

    @Test func aNoteStaysUndatedThroughEditsUntilItGetsADate() throws {
        try vault.write("Outline.md", "More lines.\n")
        #expect(try paths("lines is:undated") == ["Outline.md"])
        try vault.write("Outline.md", "---\ndate: 2020-02-02\n---\nMore lines.\n")
        #expect(try paths("lines date:2020") == ["Outline.md"])
        _ = try vault.follower.unfollow("vault")
        _ = try vault.journal.change(id("Café")) { $0.date = Entry("", date: "2019-01-01").date }
        #expect(try paths("date:2019") == ["Plans/Café.md"] && vault.journal.repair.check().isSound)
    }

    @Test func namesAndAliasesCountAsTitles() throws {
        #expect(try paths("rose garden").first == "Plans/Rose garden.md")
        #expect(try paths("title:rosarium") == ["Plans/Rose garden.md"] && paths("title:2024").isEmpty)
        try vault.move("Plans/Rose garden.md", to: "Plans/Orchard.md")
        #expect(try paths("title:orchard") == ["Plans/Orchard.md"] && paths("title:rose").isEmpty)
        #expect(
            try vault.journal.history.versions(of: id("orchard")).count == 1 && vault.journal.repair.check().isSound)
    }

    @Test func filtersAskForPathsAndInlineFields() throws {
        #expect(try paths("bulbs path:PLANS") == ["Plans/Rose garden.md"] && paths("path:cafe") == ["Plans/Café.md"])
        #expect(try paths("mood:>5") == ["Days/2024-03-05.md"])
        try vault.remove("Plans/Café.md")
        #expect(try paths("path:cafe").isEmpty)
    }

    @Test func linksLeadByNamePathAliasAndDay() throws {
        let linking = ["Days/2024-03-07.md", "Days/2024-03-05.md", "Plans/Café.md"]
        for target in [#""rose garden""#, "rosarium", "\(try id("Rose garden"))"] {
            #expect(try paths("links:" + target) == linking)
        }
        #expect(try paths("links:old/index") == ["Plans/Café.md"] && paths("links:plans/index").isEmpty)
        #expect(try paths("links:\(id("2024-03-05"))") == ["Days/2024-03-06.md"])
        let backlinks = try vault.test.search.backlinks(to: vault.journal.entry(id("rosarium")))
        #expect(backlinks.entries.map(\.origin.path) == linking)
    }

    @Test func aLinkToOneOfALogsDaysIsNoLinkToTheLog() throws {
        try vault.write("Log.md", "## 2024-03-05\nRain.\n## 2024-03-09\nSun.\n")
        try vault.write("Outline.md", "See the [[log]].")
        #expect(try paths("links:log") == ["Outline.md"] && paths("title:log").isEmpty)
    }

    @Test func aHiddenNoteLendsNoAliasToALink() throws {
        var search = vault.test.search
        search.hiddenIDs = [try id("Rose garden")]
        #expect(try search.ids(SearchRequest(query: "links:rosarium")) == [id("Café")])
        #expect(try search.ids(SearchRequest(query: "links:\(id("Rose garden")) OR path:rose")).isEmpty)
    }

    @Test func aLinkStaysWithinItsVault() throws {
        let other = try vault.test.scratch.write("other/Shed.md", "[[Rose garden]]")
        _ = try vault.follower.follow(FileSystem.folder(of: other))
        #expect(try !paths("links:\(id("Rose garden"))").contains("Shed.md"))
    }

    @Test func aNameMustBeOneNotesToBeChanged() throws {
        #expect(throws: EntryError.self) { try id("Index") }
        #expect(throws: EntryError.notAName("garden")) { try id("garden") }
        #expect(try id("old/index.md") == id(vault.path("Old/Index.md")))
        #expect(try EntryLookup(vault.test.search).nameAndWords(in: ["rose", "garden"]).name == "rose garden")
    }

    @Test(arguments: [#"["old/"]"#, #"["/(?:^|\\/)O.d\\/\\D?\\w+/", "/(?=x)/", "/a{999}{999}/"]"#])
    func excludedNotesRankLastOnEveryPage(filters: String) throws {
        try vault.write(".obsidian/app.json", "{}")
        #expect(try paths("bulbs").first == "Old/Index.md")
        try vault.write(".obsidian/app.json", #"{"userIgnoreFilters": \#(filters)}"#)
        #expect(try paths("bulbs").last == "Old/Index.md")
        let pages = try (0..<4).flatMap { try vault.test.search.ids(SearchRequest(query: "bulbs"), range: $0..<$0 + 1) }
        #expect(try pages == vault.test.search.ids(SearchRequest(query: "bulbs")))
    }

    @Test(arguments: ["jsonl", "json", "csv", "markdown", "journal"])
    func exportsAndMergesKeepNamesAndUndatedness(format: String) throws {
        let daybook = try Binary()
        let copy = daybook.scratch.path("copy")
        _ = try vault.follower.unfollow("vault")
        if format != "journal" {
            try daybook.run("export", "--journal", vault.journal.path, "--format", format, "-o", copy)
        }
        try daybook.run("import", format == "journal" ? vault.journal.path : copy)
        let other = try Journal(path: daybook.journalPath, opening: .existing, clock: .fixed)
        for query in ["is:undated", "title:rose", "links:rosarium", "has:dated OR has:origin"] {
            #expect(try paths(query, in: other).sorted() == paths(query).sorted())
        }
    }

    @Test func aJournalOfFormatTwoLearnsWhichNotesAreUndated() throws {
        let bytes = try Data(contentsOf: URL(fileURLWithPath: Binary.projectFolder + "/fixtures/format-2.db"))
        let path = try vault.test.scratch.write("old.db", bytes)
        try Database(path: path, access: .readWrite).execute("REPLACE INTO provenance(id, imported) VALUES(9, 'a b c')")
        let journal = try Journal(path: path, opening: .existing, clock: .fixed)
        #expect(try !journal.entry(9).isDated && journal.ids(newestFirst: true).last == 9)
        #expect(try JournalSearch(journal).ids(SearchRequest(query: "is:undated")) == [9] && !journal.entry(9).isDated)
    }
}
