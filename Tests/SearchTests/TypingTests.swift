import DaybookModel
import Support
import Testing

@testable import DaybookSearch

/// A search that is typed builds on what it found for the keys before.
@Suite struct TypingTests {
    func typed(_ query: String, by search: JournalSearch) throws -> [String] {
        var request = SearchRequest(query: query)
        request.isTyping = true
        request.wantsRelated = false
        let page = try search.page(request, range: 0..<5)
        return ["\(page.total)"] + page.rows.map { "\($0.entry.id) \($0.score) \($0.bodyMatches)" }
    }

    func ids(_ query: String, by search: JournalSearch, bound: String? = nil) throws -> [Int] {
        var request = SearchRequest(query: query)
        request.isTyping = true
        request.scopeQuery = bound
        return try search.ids(request).sorted()
    }

    @Test func eachKeyIsAnsweredAsIfItWereTheFirst() throws {
        var random = Seeded(21)
        let words = ["an", "and", "ant", "ánt", "anvil", "at", "the", "thé", "then", "to", "toe", "tin"].map {
            $0 + " "
        }
        let test = try TestJournal(
            entries: (0..<200).map { _ in
                Entry("x " + random.text(from: words, most: 30), title: random.text(from: words, most: 3))
            })
        let search = test.search
        for _ in 0..<25 {
            let query = "\"" + random.text(from: words, most: 4) + "\" \"" + random.text(from: words, most: 2)
            let erased = (1...query.count).reversed().prefix(random.int(0..<12))
            for length in Array(1...query.count) + erased {
                let sofar = String(query.prefix(length))
                #expect(try typed(sofar, by: search) == typed(sofar, by: test.search), "\(sofar)")
            }
        }
    }

    @Test func aChangeBetweenTwoKeysIsSeen() throws {
        let test = try TestJournal("the cat", "cat the", "a cat")
        let search = test.search
        #expect(try ids("\"the c", by: search) == [1])
        _ = try test.journal.change(2) { $0.body = "the cat" }
        #expect(try ids("\"the ca", by: search) == [1, 2])
        _ = try test.reopened().change(1) { $0.body = "cat the" }
        #expect(try ids("\"the cat", by: search) == [2])
    }

    @Test func whatWasFoundOutsideABoundStaysOutside() throws {
        let test = try TestJournal("the cat", "the cat #private")
        let search = test.search
        #expect(try ids("\"the c", by: search, bound: "-tag:private") == [1])
        #expect(try ids("\"the c", by: search) == [1, 2])
        #expect(try ids("\"the ca", by: search, bound: "-tag:private") == [1])
    }

    /// There are enough postings for several threads to share, and some phrases lie too far into a body to have a bit.
    @Test func aPhraseThatEndsInThousandsOfWordsIsFoundAsAScanFindsIt() throws {
        var random = Seeded(22)
        let words = (0..<2000).map { "c\($0)" } + Array(repeating: "x", count: 200)
        var texts = (0..<500).map { _ in
            (0..<150).map { _ in random.int(0..<100) == 0 ? "the" : random.pick(words) }
        }
        let filler = Array(repeating: "x", count: 65_534)
        texts += [["the", "c77"], ["x", "the", "c77"], ["x", "x", "the", "c77"], ["x", "x", "the", "x", "c77"]].map {
            filler + $0
        }
        let test = try TestJournal(entries: texts.map { Entry($0.joined(separator: " ")) })
        let search = test.search
        for prefix in ["c", "c7", "c77"] {
            let holding = texts.indices.filter { index in
                zip(texts[index], texts[index].dropFirst()).contains { $0 == "the" && $1.hasPrefix(prefix) }
            }
            #expect(try ids("\"the " + prefix, by: search) == holding.map { $0 + 1 }, "\(prefix)")
        }
    }

    @Test func aPhraseIsFoundAlikeWhenItsCommonFirstWordWasPrepared() throws {
        var random = Seeded(24)
        let words = Array(repeating: "so ", count: 60) + ["far ", "few ", "long "]
        let test = try TestJournal(
            entries: (0..<300).map { _ in
                Entry("x " + random.text(from: words, most: 1500), title: random.text(from: words, most: 3))
            })
        let search = test.search
        for query in ["\"so ", "\"so f", "\"so l", "\"so so fa", "\"far so", "title:\"so ", "title:\"so f"] {
            let answer = try typed(query, by: search)
            #expect(answer.count > 1, "\(query)")
            #expect(try answer == typed(query, by: test.search), "\(query)")
            #expect(try search.within(nil, isTyping: true) { $0.evaluator.terms.memory.phrases.opening != nil })
        }
    }

    /// The word is common enough to be cut into pieces for several threads, and some entries have it in the title.
    @Test func aCommonWordIsCountedAsAScanCountsIt() throws {
        var random = Seeded(23)
        let runs = (0..<400).map { _ in (before: random.int(0..<3), after: random.int(0..<2400)) }
        func so(_ count: Int) -> String { String(repeating: "so ", count: count) }
        let entries = runs.enumerated().map { number, run in
            Entry(so(run.before) + "s\(number) x " + so(run.after), title: number % 5 == 0 ? so(2) : "")
        }
        let test = try TestJournal(entries: entries)
        let holding = runs.indices.filter { runs[$0].before > 1 || runs[$0].after > 1 || $0 % 5 == 0 }
        #expect(try ids("\"so so\" ", by: test.search) == holding.map { $0 + 1 })
        #expect(try ids("title:\"so so\" ", by: test.search) == Array(stride(from: 1, to: 400, by: 5)))
        #expect(try ids("\"x so so\" ", by: test.search) == runs.indices.filter { runs[$0].after > 1 }.map { $0 + 1 })

        // A scope reads the postings of a letter, where the whole journal has their sums stored.
        func sharesOfBest(scope: String?) throws -> [Double] {
            var request = SearchRequest(query: "s*")
            request.scopeQuery = scope
            let rows = try test.search.page(request, range: 390..<400).rows
            return rows.map { $0.score / rows[0].score }
        }
        let (stored, read) = (try sharesOfBest(scope: nil), try sharesOfBest(scope: "-absent"))
        #expect(read.count == 10 && zip(stored, read).allSatisfy { abs($0 - $1) < 0.0001 })
    }
}
