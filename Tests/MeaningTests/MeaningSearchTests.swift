import DaybookMeaning
import DaybookMessages
import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookText
import DaybookViewModels
import Support
import Testing

struct MeaningSearchTests {
    @Test func aWordThatNoEntryHasFindsThoseAboutIt() throws {
        let page = try EmbeddedJournal().page("doctor")
        #expect(page.total > 0 && (page.rows + page.related).map(\.entry.id) == [1, 3])
        #expect(page.meaning == .ranked(waiting: 0))
    }

    @Test func fullMatchesStayTheResultsAndOthersFollowAsRelated() throws {
        let page = try EmbeddedJournal().page("clinic")
        #expect(page.total == 1 && page.rows.map(\.entry.id) == [3])
        #expect(page.related.map(\.entry.id) == [1] && page.usesMeaning)
    }

    @Test func aWordThatTheModelKnowsIsNotRespelt() throws {
        let journal = try EmbeddedJournal([Entry("morning doctr"), Entry("physician nurse"), Entry("ferry")])
        let page = try journal.page("doctor")
        #expect(page.rows.map(\.entry.id) == [2] && page.widening.corrections.isEmpty)
        #expect(try journal.found("ferrry") == [3])
    }

    @Test func aCloseEntryOutranksOneThatHasTheWordsByChance() throws {
        let filler = String(repeating: "walked slowly home. ", count: 40)
        let journal = try EmbeddedJournal([
            Entry("puppy \(filler) ferry \(filler)"), Entry("hound harbour"), Entry("violin"),
        ])
        let page = try journal.page("puppy ferry")
        #expect(page.rows.map(\.entry.id) == [2, 1] && page.rows.map(\.missing) == [["puppy", "ferry"], []])
        #expect(page.total == 1 && page.widening.isWidened)
    }

    @Test func meaningNeverPushesOutTheOneEntryWithARareWord() throws {
        let filler = String(repeating: "walked slowly home. ", count: 10)
        let journal = try EmbeddedJournal(
            (0..<30).map { Entry("doctor nurse \($0)") } + [Entry(filler + "zq " + filler)])
        #expect(try journal.found("doctor nurse zq", about: true).prefix(3).contains(31))
    }

    @Test func whenNothingIsCloseTheNearestAreOnlyRelated() throws {
        let journal = try EmbeddedJournal(
            (0..<50).map { Entry("morning evening winter walked slowly home the and \($0)") })
        let page = try journal.page("violin puppy doctor bread slowly")
        #expect(page.total == 0 && page.related.count == 10)
    }

    @Test func anOrderByDateKeepsToWhatIsClose() throws {
        let journal = try EmbeddedJournal([
            Entry("yellow winter walked slowly home", date: "2001-01-01"), Entry("hound harbour", date: "2010-01-01"),
            Entry("terrier voyage", date: "2005-01-01"),
        ])
        var request = SearchRequest(query: "puppy ferry home")
        request.sort = .oldest
        #expect(try journal.search.page(request, range: 0..<10).rows.map(\.entry.id) == [3, 2])
        withExtendedLifetime(journal) {}
    }

    @Test func withAboutATimeIsASubjectToo() throws {
        let journal = try EmbeddedJournal([Entry("harbour voyage 1945"), Entry("harbour voyage")])
        #expect(try journal.found("ferry in 1945", about: true).first == 1)
        #expect(try journal.page("ferry in 1945").when != nil)
    }

    @Test func aPeriodsEntriesAreFoundBehindManyNearerOnes() throws {
        let nearer = (0..<400).map { Entry("physician nurse \($0)", date: "2015-01-01") }
        let journal = try EmbeddedJournal(nearer + [Entry("clinic morning walked home", date: "2021-06-05")])
        #expect(try journal.found("doctor in June 2021").first == 401)
    }

    @Test func anExplainedScoreIsTheSumOfItsParts() throws {
        let journal = try EmbeddedJournal()
        var request = SearchRequest(query: "clinic doctor")
        request.explains = true
        let row = try #require(journal.search.page(request, range: 0..<10).rows.first { $0.entry.id == 3 })
        #expect(row.scoreParts.map(\.name) == ["words", "meaning", "coverage"])
        #expect(abs(row.scoreParts.map(\.score).reduce(0, +) - row.score) < 1e-5)
        withExtendedLifetime(journal) {}
    }

    @Test func aboutRanksBothKindsTogether() throws {
        #expect(try EmbeddedJournal().found("clinic", about: true).sorted() == [1, 3])
    }

    @Test(arguments: [
        ("doctor date:2021", [3]), ("doctor -winter", [1]), ("doctor #home", [1]), ("doctor \"clinic winter\"", [3]),
        ("\"doctor\"", []), ("doctor date:1999", []), ("qzxjv wkkrtp", []), ("violin", []), ("like:1", [3]),
        ("like:1 date:2020", []), ("like:1 OR ferry", [3, 4]), ("like:2 OR #home", [1]),
        ("(like:1 OR ferry) date:2020", [4]),
    ])
    func conditionsBindAndWhatIsFarFindsNothing(query: String, expected: [Int]) throws {
        #expect(try EmbeddedJournal().found(query) == expected)
    }

    @Test func aBoundHidesEntriesFromMeaningToo() throws {
        let journal = try EmbeddedJournal()
        var request = SearchRequest(query: "doctor")
        request.scopeQuery = "-#home"
        #expect(try journal.search.page(request, range: 0..<10).rows.map(\.entry.id) == [3])
        request.query = "like:1"
        #expect(throws: SearchError.outsideBound(id: 1)) { try journal.search.page(request, range: 0..<10) }
    }

    @Test func aHiddenEntryChangesNoScoreAndIsNotSaidToWait() throws {
        var request = SearchRequest(query: "doctor winter")
        request.scopeQuery = "-tag:private"
        let alone = try EmbeddedJournal()
        let crowded = try EmbeddedJournal(
            EmbeddedJournal.days + (0..<400).map { Entry("doctor winter \($0)", tags: ["private"]) })
        try crowded.sql("UPDATE entries SET body = printf('%300000s', 'violin') WHERE id = 5")
        let pages = try [alone, crowded].map { try $0.search.page(request, range: 0..<10) }
        #expect(!pages[0].rows.isEmpty && pages[0].rows.map(\.score) == pages[1].rows.map(\.score))
        #expect(pages[1].meaning == .ranked(waiting: 0))
    }

    @Test func aFieldsValueIsNoPartOfTheDescription() throws {
        let journal = try EmbeddedJournal([Entry("ferry harbour"), Entry("physician nurse")])
        try journal.sql(#"UPDATE entries SET metadata = '{"place": "ferry"}'"#)
        #expect(try journal.found("place:\"ferry\" doctor") == [2])
    }

    @Test func answersThatScriptsActOnStayLiteral() throws {
        let journal = try EmbeddedJournal()
        defer { withExtendedLifetime(journal) {} }
        let search = journal.search
        var request = SearchRequest(query: "doctor")
        #expect(try search.count(request) == 0 && search.ids(request).isEmpty)
        request.isExact = true
        #expect(try search.page(request, range: 0..<10).total == 0)
        #expect(throws: MeaningError.likeIsNotLiteral) { try search.ids(SearchRequest(query: "like:1")) }
    }

    @Test func theExcerptIsThePassageThatMatched() throws {
        let walk = String(repeating: "walked slowly home. ", count: 40)
        let journal = try EmbeddedJournal([
            Entry(walk + "\n\n" + String(repeating: "puppy barked. ", count: 8) + "\n\n" + walk)
        ])
        let row = try #require(journal.page("terrier").rows.first)
        #expect(row.excerpts.first?.text.contains("puppy barked") == true)
    }

    @Test func theSignsFindOneEntryAmongMoreThanAreScored() throws {
        let others = ["morning", "evening", "winter", "yellow", "ferry", "bread", "garden"]
        var entries = (0..<600).map { Entry("\(others[$0 % 7]) \(others[$0 / 7 % 7]) \($0)") }
        entries[40] = Entry("violin concert")
        #expect(try EmbeddedJournal(entries).found("orchestra").first == 41)
    }

    @Test func aPageSaysWhyMeaningHadNoPart() throws {
        let off = try EmbeddedJournal(isOn: false)
        #expect(try off.page("doctor").meaning == .off)
        #expect(throws: MeaningError.off) { try off.page("doctor", about: true) }
        let on = try EmbeddedJournal()
        #expect(try on.page("doctor", by: on.test.search).meaning == .skipped)
        #expect(throws: MeaningError.off) { try on.page("like:1", by: on.test.search) }
        #expect(try on.page("date:2021").meaning == .unused)
    }

    @Test func wordsCarryOnWithoutTheModel() throws {
        let journal = try EmbeddedJournal()
        let bare = JournalSearch(journal.journal, environment: ["XDG_CACHE_HOME": journal.test.scratch.folder])
        let page = try journal.page("clinic", by: bare)
        #expect(page.total == 1)
        guard case .unavailable(let failure) = page.meaning else { throw MeaningError.off }
        #expect(Message(failure.error).nextStep.contains("config meaning on"))
        #expect(throws: (any Error).self) { try journal.page("clinic", about: true, by: bare) }
    }
}

struct SecondPassTests {
    @Test func wordsAreDrawnFirstAndMeaningAfter() throws {
        let journal = try EmbeddedJournal()
        let browser = BrowserViewModel(SearchViewModel(search: journal.search))
        browser.list.fit(rows: 10)
        browser.query.insert("clinic")
        browser.update()
        #expect(browser.list.rowCount == 1 && browser.list.awaitsMeaning)
        browser.list.refine()
        browser.update()
        #expect(browser.list.rowCount == 2 && browser.list.loaded?.usesMeaning == true)
    }

    @Test func likeHasNoAnswerByWordsToDrawFirst() throws {
        let journal = try EmbeddedJournal()
        let browser = BrowserViewModel(SearchViewModel(search: journal.search))
        browser.list.fit(rows: 10)
        browser.query.insert("like:1")
        browser.update()
        #expect(browser.list.selectedRow?.entry.id == 3)
    }
}
