import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookStore

/// The scored entries of a search. It puts in order, reads and excerpts only those that are asked for.
struct Answer {
    let results: Candidates
    /// How many of the results count. The rest lack a word, but outrank some entry that has them all.
    var total: Int
    /// The entries that may follow the results on the first page.
    var related: Candidates?
    private let meaning: MeaningUse
    private let parsed: ParsedRequest
    private let context: SearchContext
    private let matches: Matches

    private var request: SearchRequest { parsed.request }

    init(of run: SearchRun, results: Candidates, meaning: MeaningUse) throws {
        // An order by date cannot prefer a time, so it keeps to that time if any result does.
        let fitting = run.parsed.sort == .relevance ? [] : try run.matches.time?.fitting(among: results.ids) ?? []
        self.results = fitting.isEmpty ? results : results.keeping(fitting)
        total = self.results.count
        self.meaning = meaning
        parsed = run.parsed
        context = run.context
        matches = run.matches
    }

    func ranked(_ range: Range<Int>) throws -> [Ranked] {
        try ranked(range, of: results)
    }

    /// In an order by relevance, the notes that their vault excludes come last.
    private func ranked(_ range: Range<Int>, of candidates: Candidates) throws -> [Ranked] {
        guard parsed.sort == .relevance, context.index.state.excluded > 0 else {
            return try candidates.ranked(range, sort: parsed.sort, seed: request.seed)
        }
        let excluded = try context.evaluator.ids(among: candidates.ids, where: \.isExcluded)
        let others = candidates.removing(excluded)
        let rest = max(range.lowerBound - others.count, 0)..<max(range.upperBound - others.count, 0)
        return try others.ranked(range) + candidates.keeping(excluded).ranked(rest)
    }

    /// Related entries fill the page until it has `room` rows.
    func page(_ range: Range<Int>, room: Int) throws -> ResultPage {
        let evaluation = results.evaluation
        var page = ResultPage(total: total, offset: range.lowerBound, rows: try rows(ranked(range), of: results))
        page.meaning = meaning
        page.widening = try widening()
        page.when = matches.time.map { When($0.time) }
        page.occasion = try occasion()
        if request.explains { page.explanation = try Explanation(evaluation, by: context.evaluator) }
        page.isForDayOfYear = evaluation.plan.wantedFilters.contains { if case .dayOfYear = $0 { true } else { false } }
        if let related {
            page.related = try rows(ranked(0..<max(room - results.count, 0), of: related), of: related)
            let showsMeaning = results.areWordsWeighted || !page.related.isEmpty
            if !showsMeaning && meaning == .ranked(waiting: 0) { page.meaning = .unused }
        }
        return page
    }

    /// What is needed to make every result's row once the transaction is over.
    func allResults() throws -> (ids: [Int], rows: RowMaker, widening: Widening) {
        let all = try ranked(0..<Int.max)
        let rows = try RowMaker(all, of: results, explains: request.explains, by: context.evaluator)
        return (all.map(\.id), rows, try widening())
    }

    private func widening() throws -> Widening {
        var widening = try Widener(context).widening(of: matches, shownIn: results)
        widening.closerEntries = results.count - total
        return widening
    }

    /// The answer to "when did I first" or "last". Nil if there is none, or the results are in another order.
    private func occasion() throws -> Occasion? {
        guard let occurrence = parsed.occurrence, request.sort == .relevance, let first = try ranked(0..<1).first else {
            return nil
        }
        let day = try results.stamps.map([first.id]) { DateAndStar(bits: $1).day }[0]
        return day.map { Occasion(occurrence: occurrence, day: $0, today: context.journal.clock.today) }
    }

    private func rows(_ ranked: [Ranked], of candidates: Candidates) throws -> [ResultRow] {
        guard !ranked.isEmpty else { return [] }
        let maker = try RowMaker(ranked, of: candidates, explains: request.explains, by: context.evaluator)
        return try ranked.map { result in
            guard let entry = try context.journal.entryIfPresent(result.id) else { throw IndexError.damaged }
            return maker.row(for: entry, maySkim: request.isTyping)
        }
    }
}
